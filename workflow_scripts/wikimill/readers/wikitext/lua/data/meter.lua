-- Counts a call's steps and memory, and stops it at its limits.
--
-- Each call runs in a coroutine of its own, whose instructions a hook counts. Shared caches are filled in other
-- coroutines, which have no hook, so the count is the same whatever earlier calls have left in them.

local limits = ...
local create, resume, wrap, yield = coroutine.create, coroutine.resume, coroutine.wrap, coroutine.yield
local sethook, collectgarbage, clock, error, pcall = debug.sethook, collectgarbage, os.clock, error, pcall

local TICK = 2000 -- instructions
local STEPS_A_CLOCK_READING = 20000
local LEAST_GARBAGE, MOST_GARBAGE = 4 * 1024, 48 * 1024 -- kB that are worth a collection
local OUT_OF_MEMORY = 'not enough memory'

-- `stopped` names the limit that the running call has hit. `call` holds all else that belongs to that call.
local meter = { spent = 0, allowed = 0, stopped = false, call = false }

-- The collector runs only between calls, so that a call's growth is what it has allocated. Sizes are in kB.
local ceiling, collect_at, deadline, read_clock_at = 0, 0, 0, 0
collectgarbage('stop')

function meter.stop(limit)
	meter.stopped = meter.stopped or limit
	error(meter.stopped, 0)
end
local stop = meter.stop

function meter.check_memory()
	local used = collectgarbage('count')
	if used > ceiling or used > limits.heap then
		stop('memory')
	end
end
local check_memory = meter.check_memory

local function tick()
	local spent = meter.spent + TICK
	meter.spent = spent
	if spent > meter.allowed or meter.stopped then
		stop('instructions')
	end
	check_memory()
	if spent >= read_clock_at then
		read_clock_at = spent + STEPS_A_CLOCK_READING
		if clock() > deadline then
			stop('time')
		end
	end
	sethook(tick, '', TICK) -- or the hook's own instructions would count
end

function meter.charge(steps)
	local spent = meter.spent + steps
	meter.spent = spent
	if spent > meter.allowed then
		stop('instructions')
	end
end

-- Takes what pcall gives. No module may catch a limit.
function meter.unless_stopped(ok, ...)
	if not ok and (meter.stopped or ... == OUT_OF_MEMORY) then
		stop('memory')
	end
	return ok, ...
end

-- A table that fills itself by `fill(key)`, which must not run a module. A miss counts the same as a hit.
function meter.memo(fill)
	local function serve(memo, key)
		while true do
			local before = collectgarbage('count')
			local ok, value
			if before <= limits.heap then
				ok, value = pcall(fill, key)
			end
			ceiling = ceiling + collectgarbage('count') - before
			if ok then
				memo[key] = value
			else
				meter.stopped, value = meter.stopped or 'memory', nil
			end
			memo, key = yield(value)
		end
	end
	return setmetatable({}, { __index = wrap(serve) })
end

-- Gives whether the state holds so much that it should be replaced.
local function tidy()
	if collectgarbage('count') < collect_at then
		return false
	end
	collectgarbage('collect')
	collectgarbage('stop')
	local live = collectgarbage('count')
	collect_at = live + math.min(math.max(2 * live, LEAST_GARBAGE), MOST_GARBAGE)
	return live > limits.kept
end

-- Runs `work` as `call`. Gives the limit that it hit or false, its steps, what pcall would, and what `tidy` does.
-- Nested calls share their memory, except those that fill a cache.
function meter.run(call, allowed, work, ...)
	local outer, outer_spent, outer_allowed, outer_ceiling = meter.call, meter.spent, meter.allowed, ceiling
	local before = collectgarbage('count')
	if not outer then
		deadline = clock() + limits.seconds
	end
	if not outer or call.fills_cache then
		ceiling = before + limits.allocated
	end
	meter.call, meter.spent, meter.allowed, read_clock_at = call, 0, allowed, STEPS_A_CLOCK_READING
	local thread = create(work)
	sethook(thread, tick, '', TICK)
	local ok, result = resume(thread, ...)
	sethook(thread)
	local used, spent = collectgarbage('count'), meter.spent
	local limit = meter.stopped or (used > ceiling or not ok and result == OUT_OF_MEMORY) and 'memory'
	if call.fills_cache then
		ceiling = outer_ceiling + used - before
	end
	meter.call, meter.spent, meter.allowed, read_clock_at = outer, outer_spent, outer_allowed, outer_spent
	meter.stopped = outer and limit == 'memory' and limit
	if type(result) ~= 'string' then
		result = type(result) == 'number' and result .. '' or 'the error is a ' .. type(result)
	end
	return limit, math.floor(spent), ok, result, not outer and (limit == 'memory' or tidy())
end

return meter
