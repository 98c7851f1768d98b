-- Checks of arguments, for our libraries and, as libraryUtil, for modules.

local type, error, format, concat, modf = type, error, string.format, table.concat, math.modf

local BAD_ARGUMENT = "bad argument #%d to '%s' (%s)"
local checks = {}

-- Modules count with small numbers all the time, and the C library is slow to write a number.
local NUMERALS = {}
for number = 1, 999 do
	NUMERALS[number] = tostring(number)
end

local function expected(wanted, value)
	return format('%s expected, got %s', wanted, type(value))
end

function checks.refuse(name, position, problem)
	error(format(BAD_ARGUMENT, position, name, problem), 3)
end

function checks.checkType(name, position, value, wanted, may_be_nil)
	if type(value) ~= wanted and not (may_be_nil and value == nil) then
		error(format(BAD_ARGUMENT, position, name, expected(wanted, value)), 3)
	end
end

function checks.checkTypeMulti(name, position, value, wanted)
	local found, count = type(value), #wanted
	for index = 1, count do
		if wanted[index] == found then
			return
		end
	end
	local listed = count > 1 and concat(wanted, ', ', 1, count - 1) .. ' or ' .. wanted[count] or wanted[1]
	error(format(BAD_ARGUMENT, position, name, expected(listed, value)), 3)
end

function checks.checkTypeForIndex(index, value, wanted)
	if type(value) ~= wanted then
		error(format("value for index '%s' must be %s, %s given", index, wanted, type(value)), 3)
	end
end

function checks.checkTypeForNamedArg(name, key, value, wanted, may_be_nil)
	if type(value) ~= wanted and not (may_be_nil and value == nil) then
		error(format("bad named argument %s to '%s' (%s)", key, name, expected(wanted, value)), 3)
	end
end

function checks.makeCheckSelfFunction(library, variable, object, description)
	return function(self, method)
		if self ~= object then
			local advice = format('call it as %s:%s(), with a colon', variable, method)
			error(format('%s: invalid %s; %s', library, description, advice), 3)
		end
	end
end

-- A string, which may be given as a number.
function checks.text(name, position, value)
	local kind = type(value)
	if kind == 'string' then
		return value
	elseif kind == 'number' then
		return NUMERALS[value] or value .. ''
	end
	error(format(BAD_ARGUMENT, position, name, expected('string', value)), 3)
end

-- As tostring, but without addresses, which differ from run to run.
function checks.tostring(value)
	local numeral = NUMERALS[value]
	if numeral then
		return numeral
	end
	local kind = type(value)
	if kind == 'string' then
		return value
	elseif kind == 'table' then
		local metatable = debug.getmetatable(value)
		if not (metatable and rawget(metatable, '__tostring')) then
			return kind
		end
	elseif kind == 'function' then
		return kind
	end
	return tostring(value)
end

-- As tostring, whose metamethod may give anything.
function checks.written(value)
	return checks.text('tostring', 1, checks.tostring(value))
end

-- A whole number, read as Lua's own functions read one.
function checks.integer(name, position, value, default)
	local number = value == nil and default or tonumber(value)
	if not number then
		error(format(BAD_ARGUMENT, position, name, expected('number', value)), 3)
	end
	return (modf(number))
end

return checks
