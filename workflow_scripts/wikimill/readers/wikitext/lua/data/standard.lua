-- Lua's table, math and os libraries as modules get them: counted, and with fixed time and randomness.

local checks, host, meter, objects = import('checks'), import('host'), import('meter'), import('objects')
local insert, remove, concat, sort, maxn = table.insert, table.remove, table.concat, table.sort, table.maxn
local select, type, floor, charge, integer = select, type, math.floor, meter.charge, checks.integer

local MAX_UNPACKED = 7999
local STEPS_A_SECOND = 1e8
local RANDOM_MODULUS, RANDOM_FACTOR, FIRST_SEED = 2147483647, 48271, 20010115

local standard = {}

local function length(sequence)
	return type(sequence) == 'table' and #sequence or 0
end

standard.table = {
	getn = table.getn,
	foreach = table.foreach,
	foreachi = table.foreachi,
	insert = function(sequence, first, ...)
		if select('#', ...) == 0 then
			return insert(sequence, first)
		end
		local position = integer('insert', 2, first)
		if not (math.abs(position) < 2 ^ 31) then
			checks.refuse('insert', 2, 'position out of bounds')
		end
		charge(math.max(length(sequence) - position, 0))
		return insert(sequence, position, ...)
	end,
	remove = function(sequence, position)
		if position then
			charge(length(sequence))
		end
		return remove(sequence, position)
	end,
	concat = function(sequence, separator, first, last)
		local text = concat(sequence, separator, first, last)
		charge(2 * #sequence + #text / 64)
		return text
	end,
	sort = function(sequence, is_before)
		local count = length(sequence)
		charge(8 * count * math.log(count + 1))
		return sort(sequence, is_before)
	end,
	maxn = function(sequence)
		charge(2 * length(sequence))
		return maxn(sequence)
	end,
}

function standard.unpack(sequence, first, last)
	checks.checkType('unpack', 1, sequence, 'table')
	first, last = integer('unpack', 2, first, 1), integer('unpack', 3, last, #sequence)
	if not (last - first < MAX_UNPACKED and math.abs(first) < 2 ^ 30 and math.abs(last) < 2 ^ 30) then
		error('too many results to unpack', 2)
	end
	charge(math.max(last - first, 0))
	return unpack(sequence, first, last)
end

standard.math = objects.flat_copy(math)

function standard.math.randomseed(seed)
	seed = integer('randomseed', 1, seed) % (RANDOM_MODULUS - 1)
	meter.call.seed = seed == seed and seed + 1 or nil
end

function standard.math.random(low, high)
	local call = meter.call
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
		return meter.spent / STEPS_A_SECOND
	end,
	date = function(format, moment)
		format = string.gsub(checks.text('date', 1, format or '%c'), '^!', '')
		moment = integer('date', 2, moment or time())
		charge(20 * #format)
		format = string.gsub(format, '%%.', { ['%s'] = moment .. '', ['%Z'] = 'UTC' })
		return os.date('!' .. format, moment)
	end,
}

return standard
