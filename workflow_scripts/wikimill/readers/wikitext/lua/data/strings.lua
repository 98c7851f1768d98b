-- The string library that modules get. It is Lua's own, but for searches that could run away.
--
-- Nothing can interrupt Lua's matcher, so each pattern has a length of text up to which that matcher is safe.
-- A longer text goes to search.lua, which the watchdog can stop.

local checks, running, search = import('checks'), import('running'), import('search')
local find, match, gmatch, gsub, sub, rep = string.find, string.match, string.gmatch, string.gsub, string.sub, string.rep
local type, text, safe_length, is_safe = type, checks.text, search.safe_length, search.is_safe

local TRIM = '^%s*(.-)%s*$' -- This is by far the commonest pattern, and it takes cubic time.
local MAX_PLAIN_STEPS = 1e10
local SHORT_SUBJECT, LONG_SUBJECT = 100, 2000
local LONGEST_REPEATED = 64 * 1024 * 1024

local strings = {}
for name, native in pairs(string) do
	strings[name] = name ~= 'dump' and native or nil
end

-- Lua's own functions take a number for a string. With this, the quick tests below need not ask for the type.
debug.setmetatable(0, {
	__len = function(number)
		return #(number .. '')
	end,
})

local function trim(subject)
	local first = find(subject, '%S')
	return first and match(subject, '^.*%S', first) or ''
end

-- This is the plain text with which every match of a pattern begins, or false.
local openings = running.memo(function(pattern)
	local opening, following = match(pattern, '^([^%z%^$*+?.()%[%]%%-]*)(.?)')
	opening = match(pattern, '^%%b([^%z])') or opening
	opening = find(following, '[*?-]') and sub(opening, 1, -2) or opening
	return opening ~= '' and opening
end)

local function unless_nil(again, first, ...)
	if first then
		return first, ...
	end
	return again()
end

-- Modules search whole pages for a few calls. A plain search leaps from one possible start to the next far quicker.
local function leap(native, subject, pattern, init)
	local opening, anchored, at = openings[pattern], '^' .. pattern, search.start('find', init, #subject)
	local function again()
		at = find(subject, opening, at, true)
		if not at then
			return nil
		end
		at = at + 1
		return unless_nil(again, native(subject, anchored, at - 1))
	end
	return again()
end

-- `find` and `match` are called so often that each tests for a short text itself, before it comes here.
local function search_long(native, stepwise, subject, pattern, init)
	if #subject > LONG_SUBJECT and openings[pattern] and is_safe(subject, '^' .. pattern) then
		return leap(native, subject, pattern, init)
	elseif is_safe(subject, pattern) then
		return native(subject, pattern, init)
	end
	return stepwise({ text = subject }, pattern, search.start('find', init, #subject))
end

function strings.find(subject, pattern, init, plain)
	if plain then
		if #subject * #pattern > MAX_PLAIN_STEPS then
			running.stop('time')
		end
		return find(subject, pattern, init, true)
	elseif #subject <= LONG_SUBJECT and #subject <= safe_length[pattern] then
		return find(subject, pattern, init)
	end
	return search_long(find, search.find, subject, pattern, init)
end

function strings.match(subject, pattern, init)
	if #subject <= safe_length[pattern] then
		return match(subject, pattern, init)
	elseif pattern == TRIM and not init then
		return trim(subject)
	end
	return search_long(match, search.match, subject, pattern, init)
end

function strings.gmatch(subject, pattern)
	if sub(pattern, 1, 1) == '^' then -- It is no anchor here.
		pattern = '%' .. pattern
	end
	if #subject <= safe_length[pattern] or is_safe(subject, pattern) then
		return gmatch(subject, pattern)
	end
	return search.gmatch({ text = subject }, pattern)
end
strings.gfind = strings.gmatch

function strings.gsub(subject, pattern, replacement, most)
	local length = #subject
	if length <= SHORT_SUBJECT and length <= safe_length[pattern] then
		return gsub(subject, pattern, replacement, most)
	elseif pattern == TRIM and replacement == '%1' and not most then
		return trim(subject), 1
	elseif length > LONG_SUBJECT and openings[pattern] and not find(subject, openings[pattern], 1, true) then
		return subject, 0
	end
	-- A replacement is read again for each match, even if it is made of captures that are empty.
	local is_brief = type(replacement) ~= 'string' or #replacement * length < MAX_PLAIN_STEPS / 10
	if is_brief and (length <= safe_length[pattern] or is_safe(subject, pattern)) then
		return gsub(subject, pattern, replacement, most)
	end
	return search.gsub({ text = subject }, pattern, replacement, most)
end

function strings.rep(piece, count)
	piece, count = text('rep', 1, piece), checks.integer('rep', 2, count)
	if piece == '' or not (count > 0) then
		return ''
	elseif #piece * count > LONGEST_REPEATED then
		running.stop('memory')
	end
	return rep(piece, count)
end

return strings
