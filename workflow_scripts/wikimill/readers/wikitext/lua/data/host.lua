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
