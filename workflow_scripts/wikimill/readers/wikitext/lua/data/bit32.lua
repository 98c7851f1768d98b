-- The bit32 library of Lua 5.2.

local checks = import('checks')
local floor = math.floor

local SIZE = 2 ^ 32
local bit32 = {}

local function word(name, position, value)
	return floor(tonumber(value) or checks.integer(name, position, value)) % SIZE
end

-- `keeps` says, by how many of two bits are set, whether the result's is.
local function combining(name, identity, keeps)
	return function(...)
		local result, values = identity, { ... }
		for position = 1, select('#', ...) do
			local left, right, bit = result, word(name, position, values[position]), 1
			result = 0
			while left > 0 or right > 0 do
				local a, b = left % 2, right % 2
				result = keeps[a + b] and result + bit or result
				left, right, bit = (left - a) / 2, (right - b) / 2, bit * 2
			end
		end
		return result
	end
end

bit32.band = combining('band', SIZE - 1, { false, true })
bit32.bor = combining('bor', 0, { true, true })
bit32.bxor = combining('bxor', 0, { true, false })

function bit32.btest(...)
	return bit32.band(...) ~= 0
end

function bit32.bnot(value)
	return SIZE - 1 - word('bnot', 1, value)
end

local function shifted(value, left)
	return math.abs(left) < 32 and floor(value * 2 ^ left) % SIZE or 0
end

function bit32.lshift(value, count)
	return shifted(word('lshift', 1, value), checks.integer('lshift', 2, count))
end

function bit32.rshift(value, count)
	return shifted(word('rshift', 1, value), -checks.integer('rshift', 2, count))
end

function bit32.arshift(value, count)
	value, count = word('arshift', 1, value), checks.integer('arshift', 2, count)
	if count > 0 and value >= SIZE / 2 then
		return SIZE - 1 - shifted(SIZE - 1 - value, -count)
	end
	return shifted(value, -count)
end

function bit32.lrotate(value, count)
	value, count = word('lrotate', 1, value), checks.integer('lrotate', 2, count) % 32
	return shifted(value, count) + shifted(value, count - 32)
end

function bit32.rrotate(value, count)
	return bit32.lrotate(value, -checks.integer('rrotate', 2, count))
end

local function place(name, position, first, width)
	first, width = checks.integer(name, position, first), checks.integer(name, position + 1, width, 1)
	if first < 0 or width < 1 or first + width > 32 then
		error('trying to access non-existent bits', 3)
	end
	return 2 ^ first, 2 ^ width
end

function bit32.extract(value, first, width)
	local unit, range = place('extract', 2, first, width)
	return floor(word('extract', 1, value) / unit) % range
end

function bit32.replace(value, bits, first, width)
	local unit, range = place('replace', 3, first, width)
	value = word('replace', 1, value)
	return value + (word('replace', 2, bits) % range - floor(value / unit) % range) * unit
end

return bit32
