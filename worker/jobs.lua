-- Makes every change to a job, each in one atomic step.
--
-- The keys, under PREFIX, with times in milliseconds by Redis's clock:
--
--     job:ID            hash    the record; its end is published on a channel of this name
--     job:ID:items      hash    payload:N, cost:N, weight:N, progress:N, lapses:N, lease:N
--     job:ID:todo       list    the items that nobody holds
--     job:ID:outcomes   hash    N -> JSON
--     deadlines         zset    ID -> when it fails, unless a worker attends to it
--     leases            zset    ID:N -> when the item is taken from its worker
--     tickets:LANE      zset    ID -> when its waiting ticket was issued
--     queued            hash    LANE -> estimated work left
--     workers           zset    name -> when it counts as dead
--     durations         hash    "KIND STATUS BUCKET" -> ended jobs; "KIND STATUS ms" -> their time
--     idempotency:HASH  string  ID
--
-- A job with items to do has one waiting ticket. The script names it, and store.py sends it to RQ.
--
-- ARGV is an operation's name, and then the name and value of each argument. store.py defines
-- PREFIX, and BOUNDS: the upper bounds of the duration buckets.

local MAX_ATTEMPTS, LOST_TICKET_MS, SWEEP_SIZE = 3, 1000, 200
local OVERDUE = [[{"code": "unavailable", "status": 503,
  "detail": "no worker took the job in time; submit it again"}]]
local CRASHED = [[{"error": {"code": "internal_error", "status": 500,
  "detail": "every worker that tried this work crashed or stalled"}}]]

local call = redis.call
local clock = call('TIME')
local now = clock[1] * 1000 + math.floor(clock[2] / 1000)
local deadlines, leases = PREFIX .. 'deadlines', PREFIX .. 'leases'
local queued, workers = PREFIX .. 'queued', PREFIX .. 'workers'
local issued = {}
local operations = {}

local function operation(name, needs, run) operations[name] = {needs = needs, run = run} end

local function record(id) return PREFIX .. 'job:' .. id end
local function items(id) return record(id) .. ':items' end
local function todo(id) return record(id) .. ':todo' end
local function outcomes(id) return record(id) .. ':outcomes' end
local function tickets(lane) return PREFIX .. 'tickets:' .. lane end
local function get(id, field) return call('HGET', record(id), field) end
local function get_item(id, field, index) return call('HGET', items(id), field .. ':' .. index) end

local function is_live(id)
  local status = get(id, 'status')
  return status == 'queued' or status == 'running'
end

local function due(key, time)
  return call('ZRANGEBYSCORE', key, '-inf', time, 'LIMIT', 0, SWEEP_SIZE)
end

local function extend_deadline(id)
  call('ZADD', deadlines, now + get(id, 'queue_ttl'), id)
end

local function add_cost(id, cost)
  call('HINCRBY', record(id), 'cost', cost)
  call('HINCRBY', queued, get(id, 'lane'), cost)
end

local function void_ticket(id, lane)
  call('HDEL', record(id), 'ticket')
  call('ZREM', tickets(lane), id)
end

local function ensure_ticket(id)
  if get(id, 'ticket') or call('LLEN', todo(id)) == 0 then return end
  -- RQ logs a ticket's name, and a job's id is enough to read the job.
  local name = redis.sha1hex(id .. call('HINCRBY', record(id), 'tickets_issued', 1))
  local lane = get(id, 'lane')
  call('HSET', record(id), 'ticket', name)
  call('ZADD', tickets(lane), now, id)
  table.insert(issued, {name, id, lane})
end

local function count_duration(id, status)
  local took, bucket = now - (get(id, 'submitted_at') or now), 0
  while bucket < #BOUNDS and took > BOUNDS[bucket + 1] do bucket = bucket + 1 end
  local series = get(id, 'kind') .. ' ' .. status .. ' '
  call('HINCRBY', PREFIX .. 'durations', series .. bucket, 1)
  call('HINCRBY', PREFIX .. 'durations', series .. 'ms', took)
end

local function finish(id, status)
  count_duration(id, status)
  local expires_at = now + get(id, 'result_ttl')
  add_cost(id, 0 - get(id, 'cost'))
  void_ticket(id, get(id, 'lane'))
  call('ZREM', deadlines, id)
  call('DEL', items(id), todo(id))
  call('HSET', record(id), 'status', status, 'expires_at', expires_at)
  call('PUBLISH', record(id), '')
  for _, key in ipairs({record(id), outcomes(id), get(id, 'idempotency') or nil}) do
    call('PEXPIREAT', key, expires_at)
  end
end

local function expire(id)
  if not is_live(id) then return call('ZREM', deadlines, id) end
  call('HSET', record(id), 'error', OVERDUE)
  finish(id, 'failed')
end

local function expire_if_overdue(id)
  local deadline = call('ZSCORE', deadlines, id)
  if deadline and tonumber(deadline) <= now then expire(id) end
end

local function expire_overdue()
  for _, id in ipairs(due(deadlines, now)) do expire(id) end
end

-- Operations for the API

-- The outcomes go as one JSON array: a client reads that far faster than a thousand replies.
local function snapshot(id)
  local list, stored = {}, call('HGETALL', outcomes(id))
  for position = 1, tonumber(get(id, 'count')) do list[position] = 'null' end
  for at = 1, #stored, 2 do list[stored[at] + 1] = stored[at + 1] end
  return {id, call('HGETALL', record(id)), '[' .. table.concat(list, ',') .. ']'}
end

-- The job that already has this key, or else whether there is room for a new one.
operation('admission', {'idempotency', 'lane', 'cost', 'limit'}, function(args)
  expire_overdue()
  local earlier = args.idempotency ~= '' and call('GET', args.idempotency)
  if earlier and get(earlier, 'status') then return snapshot(earlier) end
  return (call('HGET', queued, args.lane) or 0) + args.cost <= tonumber(args.limit)
end)

operation('submit', {
  'idempotency', 'lane', 'cost', 'limit', 'id', 'owner', 'kind', 'game',
  'shared', 'single', 'queue_ttl', 'result_ttl', 'items',
}, function(args)
  local admission = operations.admission.run(args)
  if admission ~= true then return admission end

  local list, total = cjson.decode(args.items), 0
  for _, item in ipairs(list) do total = total + item[3] end
  call('HSET', record(args.id), 'owner', args.owner, 'kind', args.kind, 'game', args.game,
    'lane', args.lane, 'shared', args.shared, 'single', args.single,
    'queue_ttl', args.queue_ttl, 'result_ttl', args.result_ttl,
    'status', 'queued', 'count', #list, 'done', 0, 'total', total, 'submitted_at', now)
  for position, item in ipairs(list) do
    local index = position - 1
    call('HSET', items(args.id),
      'payload:' .. index, item[1], 'cost:' .. index, item[2], 'weight:' .. index, item[3])
    call('RPUSH', todo(args.id), index)
  end
  if args.idempotency ~= '' then
    call('SET', args.idempotency, args.id)
    call('HSET', record(args.id), 'idempotency', args.idempotency)
  end
  add_cost(args.id, args.cost)
  extend_deadline(args.id)
  ensure_ticket(args.id)
  return snapshot(args.id)
end)

-- For a job that has not ended: the time until it is overdue.
operation('is_pending', {'id', 'owner'}, function(args)
  expire_if_overdue(args.id)
  local pending = get(args.id, 'owner') == args.owner and is_live(args.id)
  return pending and (call('ZSCORE', deadlines, args.id) or now + 1000) - now
end)

operation('read', {'id', 'owner'}, function(args)
  expire_if_overdue(args.id)
  return get(args.id, 'owner') == args.owner and snapshot(args.id)
end)

operation('cancel', {'id', 'owner'}, function(args)
  if operations.is_pending.run(args) then finish(args.id, 'cancelled') end
  return operations.read.run(args)
end)

operation('count_workers', {}, function()
  return call('ZCOUNT', workers, now, '+inf')
end)

operation('queued_ms', {'lanes'}, function(args)
  expire_overdue()
  return call('HMGET', queued, unpack(cjson.decode(args.lanes)))
end)

-- Operations for workers

local function holds(id, index, token) return get_item(id, 'lease', index) == token end

local function extend_lease(id, index, worker, lease_ms)
  call('ZADD', leases, now + lease_ms, id .. ':' .. index)
  call('ZADD', workers, now + lease_ms, worker)
  extend_deadline(id)
end

local function end_lease(id, index)
  call('HDEL', items(id), 'lease:' .. index)
  call('ZREM', leases, id .. ':' .. index)
end

local function set_progress(id, index, progress)
  progress = math.min(tonumber(progress), tonumber(get_item(id, 'weight', index)))
  call('HINCRBY', record(id), 'done', progress - (get_item(id, 'progress', index) or 0))
  call('HSET', items(id), 'progress:' .. index, progress)
end

local function put_back(id, index)
  call('LPUSH', todo(id), index)
  ensure_ticket(id)
end

local function conclude(id, index, outcome, failed)
  set_progress(id, index, get_item(id, 'weight', index))
  add_cost(id, 0 - get_item(id, 'cost', index))
  call('HDEL', items(id), 'payload:' .. index)
  call('HSET', outcomes(id), index, outcome)
  local count, fault = tonumber(get(id, 'count')), failed and cjson.decode(outcome).error
  if fault and fault.status == 500 and call('HINCRBY', record(id), 'crashes', 1) == count then
    call('HSET', record(id), 'error', cjson.encode(fault))
    finish(id, 'failed')
  elseif call('HLEN', outcomes(id)) == count then
    finish(id, failed and get(id, 'single') == '1' and 'failed' or 'finished')
  end
end

operation('claim', {'id', 'ticket', 'token', 'worker', 'lease_ms'}, function(args)
  expire_if_overdue(args.id)
  if not is_live(args.id) then return false end
  if get(args.id, 'ticket') == args.ticket then void_ticket(args.id, get(args.id, 'lane')) end
  local index = call('LPOP', todo(args.id))
  if not index then return false end
  call('HSET', record(args.id), 'status', 'running')
  call('HSET', items(args.id), 'lease:' .. index, args.token)
  extend_lease(args.id, index, args.worker, args.lease_ms)
  -- Issued now, and not when the slice ends, so that idle workers join in.
  ensure_ticket(args.id)
  return {index, get(args.id, 'kind'), get(args.id, 'shared'), get_item(args.id, 'payload', index)}
end)

operation('renew', {'id', 'item', 'token', 'worker', 'lease_ms'}, function(args)
  if not holds(args.id, args.item, args.token) then return false end
  extend_lease(args.id, args.item, args.worker, args.lease_ms)
  return true
end)

operation('settle', {'id', 'item', 'token', 'verdict', 'value', 'progress'}, function(args)
  if not holds(args.id, args.item, args.token) then return false end
  end_lease(args.id, args.item)
  extend_deadline(args.id)
  if args.verdict == 'done' or args.verdict == 'failed' then
    conclude(args.id, args.item, args.value, args.verdict == 'failed')
    return true
  end
  if args.verdict == 'paused' then
    call('HSET', items(args.id), 'payload:' .. args.item, args.value, 'lapses:' .. args.item, 0)
    set_progress(args.id, args.item, args.progress)
  end
  put_back(args.id, args.item)
  return true
end)

local function take_back_lapsed_items()
  for _, lease in ipairs(due(leases, now)) do
    local id, index = string.match(lease, '(.*):(.*)')
    end_lease(id, index)
    if is_live(id) then
      if call('HINCRBY', items(id), 'lapses:' .. index, 1) < MAX_ATTEMPTS then
        put_back(id, index)
      else
        conclude(id, index, CRASHED, true)
      end
    end
  end
end

-- A queue is first in, first out, so a lost ticket soon is among the oldest.
local function replace_lost_tickets(lane, queue)
  for _, id in ipairs(due(tickets(lane), now - LOST_TICKET_MS)) do
    if not call('LPOS', queue, get(id, 'ticket') or '') then
      void_ticket(id, lane)
      if is_live(id) then ensure_ticket(id) end
    end
  end
end

operation('sweep', {'worker', 'lease_ms', 'queues'}, function(args)
  call('ZREMRANGEBYSCORE', workers, '-inf', now)
  call('ZADD', workers, now + args.lease_ms, args.worker)
  expire_overdue()
  take_back_lapsed_items()
  for lane, queue in pairs(cjson.decode(args.queues)) do replace_lost_tickets(lane, queue) end
end)

operation('retire', {'worker'}, function(args)
  call('ZREM', workers, args.worker)
end)

local function fail(message) error(ARGV[1] .. ': ' .. message, 0) end

local chosen = operations[ARGV[1]] or fail('no such operation')
local given, args = {}, {}
for at = 2, #ARGV, 2 do given[ARGV[at]] = ARGV[at + 1] end
-- Before any write, since Redis does not undo a script that fails halfway.
for _, name in ipairs(chosen.needs) do
  args[name] = given[name] or fail('missing argument ' .. name)
end
setmetatable(args, {__index = function(_, name) fail('undeclared argument ' .. name) end})
return {chosen.run(args) or false, issued}
