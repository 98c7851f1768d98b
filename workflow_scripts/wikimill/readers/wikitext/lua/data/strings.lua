-- The string library that modules get: Lua's own, with its work counted.

local checks, meter, search = import('checks'), import('meter'), import('search')
local find, match, gmatch, gsub, sub, rep = string.find, string.match, string.gmatch, string.gsub, string.sub, string.rep
local type, len, text, charge, cost_of = type, string.len, checks.text, meter.charge, search.cost
local STEPS_A_BYTE, LEAST_STEPS = search.STEPS_A_BYTE, search.LEAST_STEPS

local BYTES_A_STEP = 16
local STEPS_A_SHORT_SEARCH = 30
local MAX_REPLACING = 1e8 -- bytes of the subject times those of the replacement
local SHORT_REPLACEMENT = 200
local MAX_REPEATED = 64 * 1024 * 1024
local TRIM = '^%s*(.-)%s*$' -- by far the commonest pattern, and cubic

local strings = { byte = string.byte, char = string.char, format = string.format, len = string.len, sub = sub }

-- Whether Lua's own matcher may search so many bytes. If so, that is charged.
local function is_cheap(pattern, size)
	local cost = meter.call.costs[pattern] or cost_of(pattern)
	local steps = cost.factor * (size + 1) ^ cost.degree
	if steps <= STEPS_A_BYTE * size + LEAST_STEPS then
		steps = meter.spent + steps
		meter.spent = steps
		return steps <= meter.allowed or meter.stop('instructions')
	end
end

-- A module that walks through a long text pays for the stretch that each search passes.
local function passed(cost, start, size, first, last, ...)
	charge(cost.factor * (last and last - start + 1 or cost.is_anchored and 1 or size) + size / 1024)
	if not first then
		return nil
	end
	return first, last, ...
end

local PLAIN = { factor = 1 / 64 }
local LONG_NEEDLE = 256

local function find_from(subject, pattern, start)
	local size, cost = #subject - start + 1, cost_of(pattern)
	if cost.degree <= 1 and cost.factor <= STEPS_A_BYTE then
		return passed(cost, start, size, find(subject, pattern, start))
	elseif is_cheap(pattern, size) then
		return find(subject, pattern, start)
	end
	return search.find({ text = subject }, pattern, start)
end

function strings.find(subject, pattern, init, plain)
	local cost = meter.call.costs[pattern]
	if cost and len(subject) <= cost.short then
		meter.spent = meter.spent + STEPS_A_SHORT_SEARCH
		return find(subject, pattern, init, plain)
	elseif type(subject) ~= 'string' or type(pattern) ~= 'string' then
		subject, pattern = text('find', 1, subject), text('find', 2, pattern)
	end
	if init == nil and not plain and is_cheap(pattern, #subject) then
		return find(subject, pattern)
	end
	local start = (init == nil or init == 1) and 1 or search.start('find', init, #subject)
	if not plain then
		return find_from(subject, pattern, start)
	elseif #pattern > LONG_NEEDLE then
		charge(#subject * #pattern / LONG_NEEDLE / BYTES_A_STEP)
	end
	return passed(PLAIN, start, #subject - start + 1, find(subject, pattern, start, true))
end

local function trim(subject)
	meter.spent = meter.spent + #subject / BYTES_A_STEP
	local first = find(subject, '%S')
	return first and match(subject, '^.*%S', first) or ''
end

local function captures(subject, first, last, ...)
	if ... then
		return ...
	end
	return first and sub(subject, first, last)
end

function strings.match(subject, pattern, init)
	local cost = meter.call.costs[pattern]
	if cost and len(subject) <= cost.short then
		meter.spent = meter.spent + STEPS_A_SHORT_SEARCH
		return match(subject, pattern, init)
	elseif type(subject) ~= 'string' or type(pattern) ~= 'string' then
		subject, pattern = text('match', 1, subject), text('match', 2, pattern)
	end
	if init == nil and pattern == TRIM then
		return trim(subject)
	elseif init == nil and is_cheap(pattern, #subject) then
		return match(subject, pattern)
	end
	local start = search.start('match', init, #subject)
	if not find(pattern, '[%^$*+?.(%[%%-]') then -- which `find` would take for plain text
		charge(#subject * cost_of(pattern).factor)
		return match(subject, pattern, start)
	end
	return captures(subject, find_from(subject, pattern, start))
end

function strings.gmatch(subject, pattern)
	subject, pattern = text('gmatch', 1, subject), text('gmatch', 2, pattern)
	if sub(pattern, 1, 1) == '^' then -- which is no anchor here
		pattern = '%' .. pattern
	end
	if is_cheap(pattern, #subject) then
		return gmatch(subject, pattern)
	end
	return search.gmatch({ text = subject }, pattern)
end
strings.gfind = strings.gmatch

function strings.gsub(subject, pattern, replacement, most)
	local cost = meter.call.costs[pattern]
	if cost and len(subject) <= cost.short and (replacement == '' or type(replacement) ~= 'string' or #replacement < SHORT_REPLACEMENT) then
		meter.spent = meter.spent + STEPS_A_SHORT_SEARCH
		return gsub(subject, pattern, replacement, most)
	elseif type(subject) ~= 'string' or type(pattern) ~= 'string' then
		subject, pattern = text('gsub', 1, subject), text('gsub', 2, pattern)
	end
	if pattern == TRIM and replacement == '%1' and most == nil then
		return trim(subject), 1
	elseif (type(replacement) ~= 'string' or #replacement * #subject < MAX_REPLACING) and is_cheap(pattern, #subject) then
		return gsub(subject, pattern, replacement, most)
	end
	return search.gsub({ text = subject }, pattern, replacement, most)
end

function strings.rep(piece, count)
	piece, count = text('rep', 1, piece), checks.integer('rep', 2, count)
	if piece == '' or not (count > 0) then
		return ''
	elseif #piece * count > MAX_REPEATED then
		meter.stop('memory')
	end
	charge(#piece * count / 2)
	return rep(piece, count)
end

for _, name in ipairs({ 'lower', 'upper', 'reverse' }) do
	local change = string[name]
	strings[name] = function(subject)
		subject = change(subject)
		charge(#subject / 2)
		return subject
	end
end

return strings
