-- find, match, gmatch and gsub, for the searches that Lua's own cannot be left to do.
--
-- A subject has its `text`. One in Unicode also has `letters`, a byte for each character, and their `offsets`.

local checks, host, matcher, meter = import('checks'), import('host'), import('matcher'), import('meter')
local find, sub, gsub, concat, unpack, type = string.find, string.sub, string.gsub, table.concat, unpack, type
local charge = meter.charge

local MAX_PATTERN_BYTES = 400000 -- in all the different patterns of a call, since each must be read
local BYTES_A_PATTERN = 30
local LONGEST_PATTERN = 10000
-- About what matcher.lua takes. Lua's own matcher is used where its bound is below this.
local STEPS_A_BYTE, LEAST_STEPS = 40, 500

local SHORT_STEPS = 100

local search = { STEPS_A_BYTE = STEPS_A_BYTE, LEAST_STEPS = LEAST_STEPS, LONGEST_PATTERN = LONGEST_PATTERN }

local programs = host.facts('pattern_program')
local costs = meter.memo(function(pattern)
	local degree, factor = 1, (1 + #pattern / 8) / 16
	if find(gsub(pattern, '%%[^b%d]', ''), '[*+?%%-]') then
		degree, factor = select(2, host.compute('pattern_cost', pattern))
	end
	local short = factor > SHORT_STEPS and -1 or (SHORT_STEPS / factor) ^ (1 / degree) - 1
	return { degree = degree, factor = factor, short = short, is_anchored = sub(pattern, 1, 1) == '^' }
end)

function search.admit(pattern)
	local call = meter.call
	call.pattern_bytes = call.pattern_bytes + #pattern + BYTES_A_PATTERN
	if call.pattern_bytes > MAX_PATTERN_BYTES then
		meter.stop('instructions')
	end
end

-- A search in n bytes takes at most `factor * n ^ degree` steps, which is next to nothing up to `short` bytes.
function search.cost(pattern)
	local known = meter.call.costs
	local cost = known[pattern]
	if not cost then
		search.admit(pattern)
		cost = costs[pattern]
		known[pattern] = cost
	end
	return cost
end

local function packed(first, last, ...)
	return first, last, { ... }
end

-- Gives a function as matcher.lua does, one that gives the captures of a match, and one that gives any stretch.
local function prepare(subject, pattern, start)
	local text, offsets = subject.text, subject.offsets
	local letters = subject.letters or text
	local cost, program = search.cost(pattern), programs[pattern]
	local function slice(first, last)
		if offsets then
			return sub(text, offsets[first], offsets[last + 1] - 1)
		end
		return sub(text, first, last)
	end
	local function captured(first, last, marks)
		local values = {}
		for index, capture in ipairs(program.captures) do
			local from, to = marks[capture[1]], marks[capture[2]]
			values[index] = to and slice(from, to - 1) or from
		end
		values[1] = values[1] or first and slice(first, last)
		return values
	end
	local size, marked = #letters - start + 2, program.marked
	local steps = cost.factor * size ^ cost.degree
	if not marked or steps > STEPS_A_BYTE * size + LEAST_STEPS then
		return matcher(program, letters, slice), captured, slice
	end
	charge(steps)
	return function(at)
		return packed(find(letters, marked, at))
	end, captured, slice
end

-- Where a search begins, as Lua reads its third argument.
function search.start(name, init, length)
	local start = checks.integer(name, 3, init, 1)
	start = start < 0 and start + length + 1 or start
	return start > length + 1 and length + 1 or start >= 1 and start or 1
end

function search.find(subject, pattern, start)
	local locate, captured = prepare(subject, pattern, start)
	local first, last, marks = locate(start)
	if not first then
		return nil
	end
	return first, last, unpack(captured(nil, nil, marks))
end

function search.match(subject, pattern, start)
	local locate, captured = prepare(subject, pattern, start)
	local first, last, marks = locate(start)
	if not first then
		return nil
	end
	return unpack(captured(first, last, marks))
end

function search.gmatch(subject, pattern)
	local locate, captured = prepare(subject, pattern, 1)
	local at, length = 1, #(subject.letters or subject.text)
	return function()
		if at <= length + 1 then
			local first, last, marks = locate(at)
			at = not first and length + 2 or last < first and first + 1 or last + 1
			if first then
				return unpack(captured(first, last, marks))
			end
		end
	end
end

local function filled(template, whole, values)
	charge(#template)
	return (gsub(template, '%%(.)', function(sign)
		local index = find(sign, '%d') and tonumber(sign)
		if index and index > 0 and not values[index] then
			error('invalid capture index %' .. sign .. ' in replacement string', 0)
		end
		return index == 0 and whole or values[index] or sign
	end))
end

function search.gsub(subject, pattern, replacement, most)
	local kind = type(replacement)
	if kind ~= 'table' and kind ~= 'function' then
		replacement = checks.text('gsub', 3, replacement)
	end
	local locate, captured, slice = prepare(subject, pattern, 1)
	local length = #(subject.letters or subject.text)
	most = checks.integer('gsub', 4, most, length + 1)
	most = sub(pattern, 1, 1) == '^' and most > 1 and 1 or most
	local is_constant = type(replacement) == 'string' and not find(replacement, '%', 1, true)
	local parts, count, copied, at = {}, 0, 1, 1
	while count < most and at <= length + 1 do
		local first, last, marks = locate(at)
		if not first then
			break
		end
		local value = replacement
		if kind == 'function' then
			value = replacement(unpack(captured(first, last, marks)))
		elseif kind == 'table' then
			value = replacement[captured(first, last, marks)[1]]
		elseif not is_constant then
			value = filled(replacement, slice(first, last), captured(first, last, marks))
		end
		if value and type(value) ~= 'string' and type(value) ~= 'number' then
			error('invalid replacement value (a ' .. type(value) .. ')', 0)
		end
		count = count + 1
		parts[2 * count - 1], parts[2 * count] = slice(copied, first - 1), value or slice(first, last)
		copied, at = last + 1, last < first and first + 1 or last + 1
	end
	parts[2 * count + 1] = slice(copied, length)
	return concat(parts), count
end

return search
