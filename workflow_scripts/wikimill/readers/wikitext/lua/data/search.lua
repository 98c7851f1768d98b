-- find, match, gmatch and gsub, for the searches that Lua's own cannot be left to do.
--
-- A subject has its `text`. One in Unicode also has `letters`, a byte for each character, and their `offsets`.

local checks, host, matcher, running = import('checks'), import('host'), import('matcher'), import('running')
local find, sub, gsub, concat, unpack, type = string.find, string.sub, string.gsub, table.concat, unpack, type

-- Lua's own matcher gets a search whose worst case is at most so many tries of a character, which take about a second.
local MAX_TRIES = 2e8

local search = {}

local programs = host.facts('pattern_program')

-- A quick and cautious bound: each repetition, and the search for a start, can pass the whole text once.
search.safe_length = running.memo(function(pattern)
	local bare = gsub(pattern, '%%[^b%d]', '')
	local _, passes = gsub(bare, '[*+%%-]', '')
	local _, choices = gsub(bare, '?', '')
	return (MAX_TRIES / 2 ^ choices / (#pattern + 1)) ^ (1 / (passes + 1)) - 1
end)

local exact_safe_length = running.memo(function(pattern)
	local degree, factor = host.compute('pattern_cost', pattern .. '')
	return (MAX_TRIES / factor) ^ (1 / math.max(degree, 1)) - 1
end)

-- Whether Lua's own matcher may search a text. The exact bound is worked out only if the quick one says no.
function search.is_safe(text, pattern)
	local length = #checks.text('find', 1, text)
	return length <= search.safe_length[pattern] or length <= exact_safe_length[pattern]
end

local function packed(first, last, ...)
	return first, last, { ... }
end

-- Gives a function as matcher.lua does, one that gives the captures of a match, and one that gives any stretch.
local function prepare(subject, pattern)
	local text, offsets = subject.text, subject.offsets
	local letters = subject.letters or text
	local program = programs[pattern]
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
	local marked = program.marked
	if not (marked and search.is_safe(letters, pattern)) then
		return matcher(program, letters, slice), captured, slice
	end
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
	local locate, captured = prepare(subject, pattern)
	local first, last, marks = locate(start)
	if not first then
		return nil
	end
	return first, last, unpack(captured(nil, nil, marks))
end

function search.match(subject, pattern, start)
	local locate, captured = prepare(subject, pattern)
	local first, last, marks = locate(start)
	if not first then
		return nil
	end
	return unpack(captured(first, last, marks))
end

function search.gmatch(subject, pattern)
	local locate, captured = prepare(subject, pattern)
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
	local locate, captured, slice = prepare(subject, pattern)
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
