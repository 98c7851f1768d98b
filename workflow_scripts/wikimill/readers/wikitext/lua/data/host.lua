-- The only way out of Lua. The two Python functions stay in this file, and modules get plain values alone.

local _, serve, compute = ...
local meter = import('meter')
local charge, check_memory = meter.charge, meter.check_memory

local host = {}

-- An answer begins with true, with false and a message, or with nil if the call must end.
local function answered(steps, ok, ...)
	if ok == nil then
		meter.stop(...)
	end
	charge(steps)
	if not ok then
		error(..., 0)
	end
	return ...
end

-- Asks the wiki, on behalf of the running call. Arguments are strings, numbers and booleans.
function host.ask(service, ...)
	check_memory()
	return answered(serve(service, meter.spent, ...))
end

-- Asks for what depends on the arguments alone, to fill a memo. Gives what pcall would.
host.compute = compute

-- A memo of one fact, by its argument.
function host.facts(fact)
	return meter.memo(function(key)
		return (select(2, compute(fact, key)))
	end)
end

host.site = select(2, compute('site'))

return host
