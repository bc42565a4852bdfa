"""The Lua script that makes every change to a job, each in one atomic step.

Under "referee:", with times in milliseconds by Redis's clock:

    job:ID            hash    the record
    job:ID:items      hash    payload:N, cost:N, weight:N, progress:N, lapses:N, lease:N
    job:ID:todo       list    the items that nobody holds
    job:ID:outcomes   hash    N -> JSON
    job:ID:ended      list    gains an element at the end, which wakes those who wait
    deadlines         zset    ID -> when it fails, unless a worker attends to it
    leases            zset    ID:N -> when the item is taken from its worker
    tickets:LANE      zset    ID -> when its waiting ticket was issued
    queued            hash    LANE -> estimated work left
    workers           zset    name -> when it counts as dead
    durations         hash    "KIND STATUS BUCKET" -> ended jobs; "KIND STATUS ms" -> their time
    idempotency:HASH  string  ID

A job with items to do has one waiting ticket. The script names it, and the caller sends it to RQ.
"""

PREFIX = "referee:"
DURATION_BOUNDS_MS = (10, 25, 100, 250, 1000, 2500, 10_000, 60_000, 600_000)

_SHARED = """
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
  local ended = record(id) .. ':ended'
  add_cost(id, 0 - get(id, 'cost'))
  void_ticket(id, get(id, 'lane'))
  call('ZREM', deadlines, id)
  call('DEL', items(id), todo(id))
  call('HSET', record(id), 'status', status, 'expires_at', expires_at)
  call('RPUSH', ended, 1)
  for _, key in ipairs({record(id), outcomes(id), ended, get(id, 'idempotency') or nil}) do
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
"""

_FOR_CALLERS = """
-- The outcomes go as one JSON array: a client reads that far faster than a thousand replies.
local function snapshot(id)
  local list, stored = {}, call('HGETALL', outcomes(id))
  for position = 1, tonumber(get(id, 'count')) do list[position] = 'null' end
  for at = 1, #stored, 2 do list[stored[at] + 1] = stored[at + 1] end
  return {id, call('HGETALL', record(id)), '[' .. table.concat(list, ',') .. ']'}
end

-- The job that already has this key, or else whether there is room for a new one.
function operations.admission(idempotency, lane, cost, limit)
  expire_overdue()
  local earlier = idempotency ~= '' and call('GET', idempotency)
  if earlier and get(earlier, 'status') then return snapshot(earlier) end
  return (call('HGET', queued, lane) or 0) + cost <= tonumber(limit)
end

function operations.submit(idempotency, lane, cost, limit, id, owner, kind, game, shared, single,
                           queue_ttl, result_ttl, encoded_items)
  local admission = operations.admission(idempotency, lane, cost, limit)
  if admission ~= true then return admission end

  local list, total = cjson.decode(encoded_items), 0
  for _, item in ipairs(list) do total = total + item[3] end
  call('HSET', record(id), 'owner', owner, 'kind', kind, 'game', game, 'lane', lane,
    'shared', shared, 'single', single, 'queue_ttl', queue_ttl, 'result_ttl', result_ttl,
    'status', 'queued', 'count', #list, 'done', 0, 'total', total, 'submitted_at', now)
  for position, item in ipairs(list) do
    local index = position - 1
    call('HSET', items(id),
      'payload:' .. index, item[1], 'cost:' .. index, item[2], 'weight:' .. index, item[3])
    call('RPUSH', todo(id), index)
  end
  if idempotency ~= '' then
    call('SET', idempotency, id)
    call('HSET', record(id), 'idempotency', idempotency)
  end
  add_cost(id, cost)
  extend_deadline(id)
  ensure_ticket(id)
  return snapshot(id)
end

function operations.is_pending(id, owner)
  expire_if_overdue(id)
  return get(id, 'owner') == owner and is_live(id)
end

function operations.read(id, owner)
  expire_if_overdue(id)
  return get(id, 'owner') == owner and snapshot(id)
end

function operations.cancel(id, owner)
  if operations.is_pending(id, owner) then finish(id, 'cancelled') end
  return operations.read(id, owner)
end

function operations.count_workers()
  return call('ZCOUNT', workers, now, '+inf')
end

function operations.queued_ms(...)
  expire_overdue()
  return call('HMGET', queued, ...)
end
"""

_FOR_WORKERS = """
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

function operations.claim(id, ticket, token, worker, lease_ms)
  expire_if_overdue(id)
  if not is_live(id) then return false end
  if get(id, 'ticket') == ticket then void_ticket(id, get(id, 'lane')) end
  local index = call('LPOP', todo(id))
  if not index then return false end
  call('HSET', record(id), 'status', 'running')
  call('HSET', items(id), 'lease:' .. index, token)
  extend_lease(id, index, worker, lease_ms)
  -- Issued now, and not when the slice ends, so that idle workers join in.
  ensure_ticket(id)
  return {index, get(id, 'kind'), get(id, 'shared'), get_item(id, 'payload', index)}
end

function operations.renew(id, index, token, worker, lease_ms)
  if not holds(id, index, token) then return false end
  extend_lease(id, index, worker, lease_ms)
  return true
end

function operations.settle(id, index, token, verdict, value, progress)
  if not holds(id, index, token) then return false end
  end_lease(id, index)
  extend_deadline(id)
  if verdict == 'done' or verdict == 'failed' then
    conclude(id, index, value, verdict == 'failed')
    return true
  end
  if verdict == 'paused' then
    call('HSET', items(id), 'payload:' .. index, value, 'lapses:' .. index, 0)
    set_progress(id, index, progress)
  end
  put_back(id, index)
  return true
end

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

function operations.sweep(worker, lease_ms, queues)
  call('ZREMRANGEBYSCORE', workers, '-inf', now)
  call('ZADD', workers, now + lease_ms, worker)
  expire_overdue()
  take_back_lapsed_items()
  for lane, queue in pairs(cjson.decode(queues)) do replace_lost_tickets(lane, queue) end
end

function operations.retire(worker)
  call('ZREM', workers, worker)
end
"""

SCRIPT = f"""
local PREFIX = '{PREFIX}'
local BOUNDS = {{{", ".join(map(str, DURATION_BOUNDS_MS))}}}
{_SHARED}{_FOR_CALLERS}{_FOR_WORKERS}
local answer = operations[ARGV[1]](unpack(ARGV, 2))
return {{answer or false, issued}}
"""
