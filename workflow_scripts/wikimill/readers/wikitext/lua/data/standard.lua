-- Lua's table, math and os libraries as modules get them, with fixed time and randomness.

local checks, host, running, objects = import('checks'), import('host'), import('running'), import('objects')
local views = import('views')
local insert, select, floor, integer, is_view = table.insert, select, math.floor, checks.integer, views.is_view

local MAX_UNPACKED = 7999
local MAX_POSITION = 2 ^ 24 -- Inserting far outside a table loops for minutes, where the watchdog cannot reach.
local RANDOM_MODULUS, RANDOM_FACTOR, FIRST_SEED = 2147483647, 48271, 20010115

local standard = { table = objects.flat_copy(table) }
standard.table.setn = nil

function standard.table.insert(sequence, first, ...)
	if is_view[sequence] then
		views.spoil(sequence)
	end
	if select('#', ...) == 0 then
		return insert(sequence, first)
	elseif not (math.abs(integer('insert', 2, first)) < MAX_POSITION) then
		checks.refuse('insert', 2, 'position out of bounds')
	end
	return insert(sequence, first, ...)
end

function standard.unpack(sequence, first, last)
	checks.checkType('unpack', 1, sequence, 'table')
	first, last = integer('unpack', 2, first, 1), integer('unpack', 3, last, #sequence)
	if not (last - first < MAX_UNPACKED and math.abs(first) < 2 ^ 30 and math.abs(last) < 2 ^ 30) then
		error('too many results to unpack', 2)
	end
	return unpack(sequence, first, last)
end

standard.math = objects.flat_copy(math)

function standard.math.randomseed(seed)
	seed = integer('randomseed', 1, seed) % (RANDOM_MODULUS - 1)
	running.call.seed = seed == seed and seed + 1 or nil
end

function standard.math.random(low, high)
	local call = running.call
	call.seed = (call.seed or FIRST_SEED) * RANDOM_FACTOR % RANDOM_MODULUS
	local share = (call.seed - 1) / (RANDOM_MODULUS - 1)
	if low == nil then
		return share
	elseif high == nil then
		low, high = 1, low
	end
	low, high = integer('random', 1, low), integer('random', 2, high)
	if low > high then
		checks.refuse('random', 2, 'interval is empty')
	end
	return low + floor(share * (high - low + 1))
end

local function field(date, name, default)
	local value = tonumber(date[name]) or default or error("field '" .. name .. "' missing in date table", 3)
	return floor(value)
end

-- In UTC, whatever the machine's zone.
local function time(date)
	if date == nil then
		return host.ask('now')
	end
	checks.checkType('time', 1, date, 'table')
	local day = field(date, 'day')
	local months = field(date, 'month') - 3 + field(date, 'year') * 12 -- from March, so that a leap day comes last
	local year, month = floor(months / 12), months % 12
	local days = year * 365 + floor(year / 4) - floor(year / 100) + floor(year / 400) + floor((153 * month + 2) / 5) + day
	local DAYS_BEFORE_1970 = 719469
	return (((days - DAYS_BEFORE_1970) * 24 + field(date, 'hour', 12)) * 60 + field(date, 'min', 0)) * 60 + field(date, 'sec', 0)
end

standard.os = {
	time = time,
	difftime = os.difftime,
	clock = function()
		return 0
	end,
	date = function(format, moment)
		format = string.gsub(checks.text('date', 1, format or '%c'), '^!', '')
		moment = integer('date', 2, moment or time())
		format = string.gsub(format, '%%.', { ['%s'] = moment .. '', ['%Z'] = 'UTC' })
		return os.date('!' .. format, moment)
	end,
}

return standard
