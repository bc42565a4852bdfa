-- Replaces a game's record, if the change starts from what the record holds.
--
-- KEYS: the record; for an invited game also its group's timetable and outbox, unless a resharding
-- has them on another node. Answers with the latest token if the record is past the change, with -1
-- if the games have moved to another Redis, and else with the number of messages that had no room.
--
-- A record that is missing or behind means that Redis lost writes, and the game goes on from the
-- token. `trail` tells apart two lines of play that such a loss let reach the same step. An ending
-- beats any line that goes on, and any later ending, since its seed may have been revealed. No
-- other token gives back a right that was revoked.

local from_step, from_revision, from_trail, from_ending, step, revision, trail, ending,
  revoked_at, token, expires, now, member, due, messages, most_messages, publish, moved_mark =
  unpack(ARGV)
local record, timetable, outbox = unpack(KEYS)
if moved_mark ~= '' and redis.call('EXISTS', moved_mark) == 1 then return -1 end

local kept_step, kept_revision, kept_trail, kept_token, kept_expires, final, ended_at, revoked,
  unsent = unpack(redis.call('HMGET', record,
    'step', 'revision', 'trail', 'token', 'expires', 'final', 'ended_at', 'revoked_at', 'unsent'))
local restores = from_step ~= '-1'
if kept_step then
  local ahead, revised = kept_step - from_step, (kept_revision or 0) - from_revision
  local same = ahead == 0 and kept_trail == from_trail
  local needless = revised == 0 and step == from_step and revision == from_revision
  local past = ahead > 0 or ahead == 0 and (not same or revised > 0 or needless)
  local offered, standing = tonumber(from_ending), final == '1' and (tonumber(ended_at) or 0)
  if standing then
    local earlier = offered and offered < standing
    if not earlier and (offered ~= standing or past or not same) then return kept_token end
  elseif not offered and (past or tonumber(revoked or 0) > tonumber(revoked_at)) then
    return kept_token
  end
  restores = not same or revised ~= 0
  if tonumber(kept_expires) > tonumber(expires) then expires = kept_expires end
end

-- An ACL may forbid INFO, and then nothing is known.
local memory = redis.pcall('INFO', 'memory')
local policy = type(memory) == 'string' and string.match(memory, 'maxmemory_policy:([%w-]+)')
if policy and policy ~= 'noeviction' then return redis.error_reply('EVICTING ' .. policy) end

-- A full Redis lets a script go on once it has written, and a deletion counts.
if kept_step then redis.call('HDEL', record, 'unsent') end
redis.call('HSET', record, 'step', step, 'revision', revision, 'trail', trail, 'token', token,
  'expires', expires, 'final', ending == '' and 0 or 1, 'ended_at', ending, 'revoked_at', revoked_at)
if restores and member ~= '' then redis.call('HSET', record, 'restored_at', now) end
redis.call('EXPIREAT', record, expires)

local dropped = 0
messages = (unsent or '') .. messages
if timetable then
  if due == '' then
    redis.call('ZREM', timetable, member)
  else
    redis.call('ZADD', timetable, due, member)
  end
  for message in string.gmatch(messages, '[^\n]+') do
    -- Half of the room is kept for starts and results, which no later message makes up for.
    local room = most_messages / (cjson.decode(message).type == 'game.turn' and 2 or 1)
    if redis.call('ZCARD', outbox) < room then
      now = now + 1e-5 -- keeps them in order
      redis.call('ZADD', outbox, string.format('%.6f', now), message)
    else
      dropped = dropped + 1
    end
  end
elseif messages ~= '' then
  redis.call('HSET', record, 'unsent', messages)
end
redis.pcall(publish, record, '')
return dropped
