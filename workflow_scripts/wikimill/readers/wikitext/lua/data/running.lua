-- Keeps the state of the running call, and stops that call at its limits.
--
-- No instruction is counted. Instead watchdog.py arms a hook a few times a second, which asks Python whether the call
-- has had its time. Memory is capped by the allocator.

local limits, _, _, is_overdue = ...
local collectgarbage, error, pcall, sethook = collectgarbage, error, pcall, debug.sethook

local OUT_OF_MEMORY = 'not enough memory'

-- Each collection is done in one go. That frees long stretches of memory, so new objects lie close together.
collectgarbage('setstepmul', 0)

-- `stopped` names the limit that the running call has hit, and `call` holds all else that belongs to that call.
local running = { stopped = false, call = false }

function running.stop(limit)
	running.stopped = running.stopped or limit
	error(running.stopped, 0)
end

-- lupa cannot survive running out of memory while it hands Lua an answer, so this runs before each question.
function running.check_memory()
	if collectgarbage('count') > limits.heap then
		collectgarbage('collect')
		if collectgarbage('count') > limits.live then
			running.stop('memory')
		end
	end
end

-- Takes what pcall returns and passes it on, unless a limit was hit. No module may catch a limit.
function running.unless_stopped(ok, ...)
	if not ok and (running.stopped or ... == OUT_OF_MEMORY) then
		running.stop('memory')
	end
	return ok, ...
end

-- Returns a table that fills itself by `fill(key)`. All calls share it, so `fill` must not run a module.
function running.memo(fill)
	return setmetatable({}, {
		__index = function(memo, key)
			local value = fill(key)
			memo[key] = value
			return value
		end,
	})
end

local function on_hook()
	sethook(on_hook, '', 0)
	if running.call and is_overdue() then
		running.stop('time')
	end
end

-- Registers the hook, and returns the address of Lua's main thread, under which Lua has filed it.
function running.install_hook()
	sethook(on_hook, '', 2 ^ 30)
	for _, hooks in next, debug.getregistry() do
		for thread, hook in next, type(hooks) == 'table' and hooks or {} do
			if hook == on_hook and type(thread) == 'userdata' then
				return tonumber(string.match(tostring(thread), '%x+$'), 16)
			end
		end
	end
end

-- A small heap is left to grow fourfold before it is collected, which saves time, and a large one only twofold.
local function holds_too_much()
	local used = collectgarbage('count')
	collectgarbage('setpause', used < limits.kept / 2 and 400 or 200)
	if used < limits.kept * 2 then
		return false
	end
	collectgarbage('collect')
	return collectgarbage('count') > limits.kept
end

-- Runs `work` as `call`. Returns the limit that it hit or false, what pcall would return, the titles of the pages
-- that it used, and whether the state holds so much that it should be replaced.
function running.run(call, work, ...)
	local outer = running.call
	running.call = call
	local ok, result = pcall(work, ...)
	running.call = outer
	local limit = running.stopped or not ok and result == OUT_OF_MEMORY and 'memory'
	running.stopped = false
	if type(result) ~= 'string' then
		result = type(result) == 'number' and result .. '' or 'the error is a ' .. type(result)
	end
	return limit, ok, result, table.concat(call.sources, '|'), not outer and holds_too_much()
end

return running
