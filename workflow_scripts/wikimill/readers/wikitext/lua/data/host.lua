-- The only way out of Lua. The Python functions stay in this file, and modules get plain values alone.

local _, serve, compute = ...
local running = import('running')
local check_memory, error = running.check_memory, error

local host = {}

-- An answer begins with true, with false and a message, or with nil if the call must end.
local function answered(ok, ...)
	if ok then
		return ...
	elseif ok == nil then
		running.stop(...)
	end
	error(..., 0)
end

-- Asks the wiki, on behalf of the running call. Arguments are strings, numbers and booleans.
function host.ask(service, ...)
	check_memory()
	return answered(serve(service, ...))
end

-- Notes that the call has asked for what no dump holds. Returns the shape in which to suppose it, or nil.
function host.supposing(subject)
	local call = running.call
	call.supposed = call.supposed or {}
	if call.supposed[subject] == nil then
		call.supposed[subject] = host.ask('supposing', subject) or false
	end
	return call.supposed[subject] or nil
end

-- Asks for what depends on the arguments alone, to fill a memo.
function host.compute(fact, ...)
	check_memory()
	return answered(compute(fact, ...))
end

-- Returns a memo of one fact, by its argument.
function host.facts(fact)
	return running.memo(function(key)
		return (host.compute(fact, key))
	end)
end

host.site = host.compute('site')

return host
