-- The string library that modules get. It is Lua's own, but for searches that could run away.
--
-- Nothing can interrupt Lua's matcher, so each pattern has a length of text up to which that matcher is safe.
-- A longer text goes to search.lua, which the watchdog can stop.

local checks, running, search = import('checks'), import('running'), import('search')
local find, match, gmatch, gsub, sub, rep = string.find, string.match, string.gmatch, string.gsub, string.sub, string.rep
local type, text, safe_length, is_safe = type, checks.text, search.safe_length, search.is_safe

local TRIM = '^%s*(.-)%s*$' -- This is by far the commonest pattern, and it takes cubic time.
local MAX_PLAIN_STEPS = 1e10
local SHORT_SUBJECT = 100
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

function strings.find(subject, pattern, init, plain)
	if plain then
		if #subject * #pattern > MAX_PLAIN_STEPS then
			running.stop('time')
		end
		return find(subject, pattern, init, true)
	elseif #subject <= safe_length[pattern] or is_safe(subject, pattern) then
		return find(subject, pattern, init)
	end
	return search.find({ text = subject }, pattern, search.start('find', init, #subject))
end

function strings.match(subject, pattern, init)
	if pattern == TRIM and not init then
		return trim(subject)
	elseif #subject <= safe_length[pattern] or is_safe(subject, pattern) then
		return match(subject, pattern, init)
	end
	return search.match({ text = subject }, pattern, search.start('match', init, #subject))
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
	if pattern == TRIM and replacement == '%1' and not most then
		return trim(subject), 1
	elseif #subject <= SHORT_SUBJECT and #subject <= safe_length[pattern] then
		return gsub(subject, pattern, replacement, most)
	end
	-- A replacement is read again for each match, even if it is made of captures that are empty.
	local is_brief = type(replacement) ~= 'string' or #replacement * #subject < MAX_PLAIN_STEPS / 10
	if is_brief and is_safe(subject, pattern) then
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
