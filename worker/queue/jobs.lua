-- Makes every change to a job, each in one atomic step.
--
-- The keys, under PREFIX, with times in milliseconds by Redis's clock:
--
--     job:ID            hash    the record; its end is published on a channel of this name
--     job:ID:items      hash    payload:N, cost:N, weight:N, progress:N, lapses:N, lease:N
--     job:ID:todo       list    the items that nobody holds
--     job:ID:outcomes   hash    N -> JSON
--     deadlines         zset    ID -> when it fails, unless workers have been at work
--     leases            zset    ID:N -> when the item is taken from its worker
--     line:LINE         list    the ids of the jobs in that line that have items to do
--     lines:LANE        zset    LINE -> when its waiting ticket was issued
--     line_tickets      hash    LINE -> the name of that ticket
--     queued            hash    LANE -> estimated work left
--     queued:LANE       hash    account -> its part of that
--     attended          string  when a worker last worked
--     workers           zset    name -> when it counts as dead
--     durations         hash    "KIND STATUS BUCKET" -> ended jobs; "KIND STATUS ms" -> their time
--     idempotency:HASH  string  ID
--
-- A LINE is "LANE:SIZE:ACCOUNT". One with items to do has one waiting ticket, so callers take turns
-- however many jobs they have. The script names the ticket, and script.py sends it to RQ.
--
-- ARGV is an operation's name, and then the name and value of each argument. script.py defines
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
local line_tickets, attended = PREFIX .. 'line_tickets', PREFIX .. 'attended'
local issued = {}
local operations = {}

local function operation(name, needs, run) operations[name] = {needs = needs, run = run} end

local function record(id) return PREFIX .. 'job:' .. id end
local function items(id) return record(id) .. ':items' end
local function todo(id) return record(id) .. ':todo' end
local function outcomes(id) return record(id) .. ':outcomes' end
local function jobs_in(line) return PREFIX .. 'line:' .. line end
local function lines(lane) return PREFIX .. 'lines:' .. lane end
local function shares(lane) return queued .. ':' .. lane end
local function lane_of(line) return string.match(line, '[^:]+') end
local function get(id, field) return call('HGET', record(id), field) end
local function get_item(id, field, index) return call('HGET', items(id), field .. ':' .. index) end

local function is_live(id)
  local status = get(id, 'status')
  return status == 'queued' or status == 'running'
end

local function due(key, time)
  return call('ZRANGEBYSCORE', key, '-inf', time, 'LIMIT', 0, SWEEP_SIZE)
end

local function add_cost(id, cost)
  local lane, account = get(id, 'lane'), get(id, 'account')
  call('HINCRBY', record(id), 'cost', cost)
  call('HINCRBY', queued, lane, cost)
  if account and call('HINCRBY', shares(lane), account, cost) <= 0 then
    call('HDEL', shares(lane), account)
  end
end

local function void_ticket(line)
  call('HDEL', line_tickets, line)
  call('ZREM', lines(lane_of(line)), line)
end

local function ensure_ticket(line)
  if call('HEXISTS', line_tickets, line) == 1 or call('LLEN', jobs_in(line)) == 0 then return end
  local name = 'referee-' .. redis.sha1hex(line .. clock[1] .. clock[2])
  call('HSET', line_tickets, line, name)
  call('ZADD', lines(lane_of(line)), now, line)
  table.insert(issued, {name, line, lane_of(line)})
end

-- A job of release 1.0 names no line.
local function line_of(id) return get(id, 'line') or get(id, 'lane') .. ':long:' end

local function join_line(id)
  if call('LLEN', todo(id)) > 0 and call('HSETNX', record(id), 'in_line', 1) == 1 then
    call('RPUSH', jobs_in(line_of(id)), id)
  end
  ensure_ticket(line_of(id))
end

local function leave_line(id)
  if call('HDEL', record(id), 'in_line') == 0 then return end
  call('LREM', jobs_in(line_of(id)), 1, id)
  if call('LLEN', jobs_in(line_of(id))) == 0 then void_ticket(line_of(id)) end
end

local function count_duration(id, status)
  local took, bucket = now - (get(id, 'submitted_at') or now), 0
  while bucket < #BOUNDS and took > BOUNDS[bucket + 1] do bucket = bucket + 1 end
  local series = get(id, 'kind') .. ' ' .. status .. ' '
  call('HINCRBY', PREFIX .. 'durations', series .. bucket, 1)
  call('HINCRBY', PREFIX .. 'durations', series .. 'ms', took)
end

-- See sealed/outbox.py. A job that is not announced has no room there.
local function announce(id, status)
  local room, outbox = tonumber(get(id, 'outbox_room') or 0), PREFIX .. 'job-outbox'
  if room == 0 then return end
  if call('ZCARD', outbox) >= room then
    return call('HINCRBY', PREFIX .. 'webhook-counts', 'dropped', 1)
  end
  local data = {game = get(id, 'game'), id = id, kind = get(id, 'kind'), status = status}
  call('ZADD', outbox, now / 1000, cjson.encode(
    {id = 'msg_' .. string.sub(redis.sha1hex(id), 1, 32), type = 'job.ended', at = now, data = data}))
end

local function finish(id, status)
  call('DEL', items(id), todo(id))
  count_duration(id, status)
  local expires_at = now + get(id, 'result_ttl')
  add_cost(id, 0 - get(id, 'cost'))
  leave_line(id)
  call('ZREM', deadlines, id)
  call('HSET', record(id), 'status', status, 'expires_at', expires_at)
  announce(id, status)
  redis.pcall('PUBLISH', record(id), '')
  for _, key in ipairs({record(id), outcomes(id), get(id, 'idempotency') or nil}) do
    call('PEXPIREAT', key, expires_at)
  end
end

local function expire(id)
  if not is_live(id) then return call('ZREM', deadlines, id) end
  -- While workers are busy with any job, its turn will come.
  local later = (call('GET', attended) or 0) + get(id, 'queue_ttl')
  if later > now then return call('ZADD', deadlines, later, id) end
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

-- A full lane still has room for a caller who stays within an equal share of it.
local function has_room(lane, account, cost, limit)
  if (call('HGET', queued, lane) or 0) + cost <= limit then return true end
  local own = call('HGET', shares(lane), account)
  local callers = call('HLEN', shares(lane)) + (own and 0 or 1)
  return (own or 0) + cost <= limit / callers
end

-- The job that already has this key, or else whether there is room for a new one.
operation('admission', {'idempotency', 'lane', 'account', 'cost', 'limit'}, function(args)
  expire_overdue()
  local earlier = args.idempotency ~= '' and call('GET', args.idempotency)
  if earlier and get(earlier, 'status') then return snapshot(earlier) end
  return has_room(args.lane, args.account, args.cost, tonumber(args.limit))
end)

operation('submit', {
  'idempotency', 'lane', 'account', 'cost', 'limit', 'line', 'id', 'owner', 'kind', 'game',
  'shared', 'single', 'outbox_room', 'queue_ttl', 'result_ttl', 'items', 'ids',
}, function(args)
  local admission = operations.admission.run(args)
  if admission ~= true then return admission end

  local list, total = cjson.decode(args.items), 0
  for _, item in ipairs(list) do total = total + item[3] end
  call('HSET', record(args.id), 'owner', args.owner, 'kind', args.kind, 'game', args.game,
    'lane', args.lane, 'account', args.account, 'line', args.line,
    'shared', args.shared, 'single', args.single, 'outbox_room', args.outbox_room,
    'queue_ttl', args.queue_ttl, 'result_ttl', args.result_ttl, 'ids', args.ids,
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
  call('ZADD', deadlines, now + args.queue_ttl, args.id)
  join_line(args.id)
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
  call('SET', attended, now)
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
  join_line(id)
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

-- The next item of `job` if it has one, or else of the job whose turn it is in the line.
local function next_item(line, job)
  local index = job ~= '' and call('LPOP', todo(job))
  while not index do
    job = call('LMOVE', jobs_in(line), jobs_in(line), 'LEFT', 'RIGHT')
    if not job then return end
    expire_if_overdue(job)
    index = call('LPOP', todo(job))
    if not index then
      call('LREM', jobs_in(line), 1, job)
      call('HDEL', record(job), 'in_line')
    end
  end
  return job, index
end

local function spend_ticket(line, ticket)
  if call('HGET', line_tickets, line) == ticket then void_ticket(line) end
end

local function has_lapsed(id, index) return tonumber(get_item(id, 'lapses', index) or 0) > 0 end

-- Up to `most` items of one job, within this worker's share of those that are left. An item that
-- has lapsed goes alone, so that one which kills its workers fails no other.
local function take_more(id, first, most)
  local taken, share = {first}, call('LLEN', todo(id)) / math.max(call('ZCARD', workers), 1)
  while #taken < math.min(most, math.floor(share) + 1) and not has_lapsed(id, first) do
    local index = call('LPOP', todo(id))
    if has_lapsed(id, index) then
      call('LPUSH', todo(id), index)
      break
    end
    table.insert(taken, index)
  end
  return taken
end

operation('claim', {'line', 'job', 'ticket', 'token', 'worker', 'lease_ms', 'most'}, function(args)
  spend_ticket(args.line, args.ticket)
  local id, first = next_item(args.line, args.job)
  if not id then return false end
  local claimed = {}
  for _, index in ipairs(take_more(id, first, tonumber(args.most))) do
    call('HSET', items(id), 'lease:' .. index, args.token)
    extend_lease(id, index, args.worker, args.lease_ms)
    table.insert(claimed, {index, get_item(id, 'payload', index)})
  end
  if call('LLEN', todo(id)) == 0 then leave_line(id) end
  call('HSET', record(id), 'status', 'running')
  -- Issued now, and not when the slice ends, so that idle workers join in.
  ensure_ticket(args.line)
  return {id, get(id, 'kind'), get(id, 'shared'), claimed}
end)

-- Sends a line to the back of its queue.
operation('pass', {'line', 'ticket'}, function(args)
  spend_ticket(args.line, args.ticket)
  ensure_ticket(args.line)
end)

operation('renew', {'id', 'item', 'token', 'worker', 'lease_ms'}, function(args)
  if not holds(args.id, args.item, args.token) then return false end
  extend_lease(args.id, args.item, args.worker, args.lease_ms)
  return true
end)

local function settle(id, index, verdict, value, progress)
  end_lease(id, index)
  if verdict == 'done' or verdict == 'failed' then
    return conclude(id, index, value, verdict == 'failed')
  end
  if verdict == 'paused' then
    call('HSET', items(id), 'payload:' .. index, value, 'lapses:' .. index, 0)
    set_progress(id, index, progress)
  end
  put_back(id, index)
end

-- Each result is [item, verdict, value, progress]. Gives how many of them were still held.
operation('settle', {'id', 'token', 'results'}, function(args)
  local settled = 0
  for _, result in ipairs(cjson.decode(args.results)) do
    if holds(args.id, result[1], args.token) then
      settle(args.id, unpack(result))
      settled = settled + 1
    end
  end
  return settled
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
  for _, line in ipairs(due(lines(lane), now - LOST_TICKET_MS)) do
    if not call('LPOS', queue, call('HGET', line_tickets, line) or '') then
      void_ticket(line)
      ensure_ticket(line)
    end
  end
end

-- Release 1.0 gave each job a ticket, in a queue whose name other applications may use too.
local function adopt_jobs_of_release_1_0(lane)
  local waiting = PREFIX .. 'tickets:' .. lane
  for _, id in ipairs(due(waiting, '+inf')) do
    call('ZREM', waiting, id)
    if get(id, 'ticket') then
      call('LREM', 'rq:queue:' .. lane, 1, get(id, 'ticket'))
      call('DEL', 'rq:job:' .. get(id, 'ticket'))
      call('HDEL', record(id), 'ticket')
    end
    if is_live(id) then join_line(id) end
  end
end

operation('sweep', {'worker', 'lease_ms', 'queues'}, function(args)
  call('ZREMRANGEBYSCORE', workers, '-inf', now)
  call('ZADD', workers, now + args.lease_ms, args.worker)
  expire_overdue()
  take_back_lapsed_items()
  for lane, queue in pairs(cjson.decode(args.queues)) do
    adopt_jobs_of_release_1_0(lane)
    replace_lost_tickets(lane, queue)
  end
end)

-- The line whose turn it is, and its ticket: for a worker that cannot use RQ.
operation('first_line', {'lane'}, function(args)
  local line = call('ZRANGE', lines(args.lane), 0, 0)[1]
  return line and {line, call('HGET', line_tickets, line)}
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
-- A full Redis lets a script go on once it has written, and a deletion counts. So old work drains.
if ARGV[1] ~= 'submit' then redis.pcall('DEL', PREFIX .. 'absent') end
return {chosen.run(args) or false, issued}
