-- mw.ustring. Text in ASCII goes to the string library, and other text is spelled in letters: see alphabets.py.

local checks, host, running = import('checks'), import('host'), import('running')
local search, strings = import('search'), import('strings')
local find, gmatch, gsub, sub, byte, char = string.find, string.gmatch, string.gsub, string.sub, string.byte, string.char
local type, floor, integer = type, math.floor, checks.integer

local LONGEST_STRING, LONGEST_PATTERN = 2 * 1024 * 1024, 10000
local ASCII, WIDE_CHARACTER, NOT_A_CHARACTER = '^[^\128-\255]*$', '[\128-\255][\128-\191]*', '\255'
local SHORT = 40 -- The case of a text of so many bytes is worth remembering.
local MAX_RESULTS = 7900

local ustring = {
	maxStringLength = LONGEST_STRING,
	maxPatternLength = LONGEST_PATTERN,
	byte = byte,
	format = string.format,
	rep = strings.rep,
}

local alphabets = running.memo(function(alphabet)
	return running.memo(function(character)
		return (host.compute('letter', alphabet, character))
	end)
end)

local translations = running.memo(function(pattern)
	pattern = checks.text('find', 2, pattern)
	if #pattern > LONGEST_PATTERN then
		checks.refuse('find', 2, 'pattern is longer than ' .. LONGEST_PATTERN .. ' bytes')
	end
	local is_literal = not find(gsub(pattern, '%%%p', ''), '[%z%^$*+?.()%[%]%%-]') and pattern ~= ''
	if is_literal then -- Its bytes can only match whole characters.
		return { is_literal = true, pattern = pattern }
	end
	local translated, alphabet = host.compute('pattern_in_letters', pattern)
	return { pattern = translated, alphabet = alphabet }
end)

-- Modules ask about the same strings again and again, and each call remembers the answers.
local function checked_anew(name, text)
	text = checks.text(name, 1, text)
	if #text > LONGEST_STRING then
		checks.refuse(name, 1, 'string is longer than ' .. LONGEST_STRING .. ' bytes')
	end
	local is_ascii = find(text, ASCII) ~= nil
	running.call.is_ascii[text] = is_ascii
	return text, is_ascii
end

-- Returns the argument as a string, and whether it is all ASCII.
local function checked(name, text)
	local is_ascii = running.call.is_ascii[text]
	if is_ascii == nil then
		return checked_anew(name, text)
	end
	return text, is_ascii
end

-- The text as a subject of search.lua. Nil if it is not UTF-8.
local function spelled(text, alphabet)
	local known = running.call.spelled
	local spellings = known[text] or {}
	known[text] = spellings
	local subject = spellings[alphabet]
	if not subject then
		local letters = gsub(text, WIDE_CHARACTER, alphabets[alphabet])
		if find(letters, NOT_A_CHARACTER, 1, true) then
			return nil
		end
		subject = { text = text, letters = letters, spellings = spellings }
		spellings[alphabet] = subject
	end
	return subject
end

local function with_offsets(subject)
	local offsets = subject.spellings[true]
	if not offsets then
		local count = 0
		offsets = {}
		for offset in gmatch(subject.text, '()[^\128-\191]') do
			count = count + 1
			offsets[count] = offset
		end
		offsets[count + 1] = #subject.text + 1
		subject.spellings[true] = offsets
	end
	subject.offsets = offsets
	return subject
end

local function decoded(name, text, alphabet)
	return spelled(text, alphabet or '') or checks.refuse(name, 1, 'string is not UTF-8')
end

function ustring.isutf8(text)
	local text, is_ascii = checked('isutf8', text)
	return (is_ascii or spelled(text, '')) and true or false
end

function ustring.len(text)
	local text, is_ascii = checked('len', text)
	if is_ascii then
		return #text
	end
	local subject = spelled(text, '')
	return subject and #subject.letters
end

-- The positions from `first` to `last` that a text of this length has.
local function stretch(first, last, length)
	first, last = first < 0 and first + length + 1 or first, last < 0 and last + length + 1 or last
	return first < 1 and 1 or first, last > length and length or last
end

function ustring.sub(text, first, last)
	local text, is_ascii = checked('sub', text)
	if is_ascii then
		return sub(text, first or 1, last or -1)
	end
	local offsets = with_offsets(decoded('sub', text)).offsets
	first, last = stretch(integer('sub', 2, first, 1), integer('sub', 3, last, -1), #offsets - 1)
	return first <= last and sub(text, offsets[first], offsets[last + 1] - 1) or ''
end

function ustring.byteoffset(text, count, start)
	text = checked('byteoffset', text)
	local offsets = with_offsets(decoded('byteoffset', text)).offsets
	count, start = integer('byteoffset', 2, count, 1), integer('byteoffset', 3, start, 1)
	start = start < 0 and start + #text + 1 or start
	if start < 1 or start > #text then
		return nil
	end
	local index = 1
	while offsets[index + 1] <= start do
		index = index + 1
	end
	index = index + count - (count > 0 and offsets[index] == start and 1 or 0)
	return index < #offsets and offsets[index] or nil
end

local function code_at(text, offset)
	local a, b, c, d = byte(text, offset, offset + 3)
	if a < 0x80 then
		return a
	elseif a < 0xe0 then
		return a % 0x20 * 0x40 + b % 0x40
	elseif a < 0xf0 then
		return (a % 0x10 * 0x40 + b % 0x40) * 0x40 + c % 0x40
	end
	return ((a % 0x08 * 0x40 + b % 0x40) * 0x40 + c % 0x40) * 0x40 + d % 0x40
end

local function codes(name, text, first, last)
	text = checked(name, text)
	local offsets = with_offsets(decoded(name, text)).offsets
	first, last = stretch(first, last, #offsets - 1)
	local found = {}
	for index = first, last do
		found[index - first + 1] = code_at(text, offsets[index])
	end
	return found
end

function ustring.codepoint(text, first, last)
	first = integer('codepoint', 2, first, 1)
	local found = codes('codepoint', text, first, integer('codepoint', 3, last, first))
	return unpack(found, 1, #found <= MAX_RESULTS and #found or error('string slice too long', 2))
end

function ustring.gcodepoint(text, first, last)
	local found, index = codes('gcodepoint', text, integer('gcodepoint', 2, first, 1), integer('gcodepoint', 3, last, -1)), 0
	return function()
		index = index + 1
		return found[index]
	end
end

local function encoded(code)
	if code < 0x80 then
		return char(code)
	end
	local tail, lead, room = '', 0x80, 0x40
	repeat
		tail, code = char(0x80 + code % 0x40) .. tail, floor(code / 0x40)
		room = room / 2
		lead = lead + room * 2
	until code < room
	return char(lead + code) .. tail
end

function ustring.char(...)
	local parts = { ... }
	for index = 1, select('#', ...) do
		local code = integer('char', index, parts[index])
		if not (code >= 0 and code <= 0x10ffff) then
			checks.refuse('char', index, 'value out of range')
		end
		parts[index] = encoded(code)
	end
	return table.concat(parts)
end

for _, name in ipairs({ 'upper', 'lower' }) do
	local function change(text)
		local text, is_ascii = checked(name, text)
		return is_ascii and strings[name](text) or (host.ask(name, text))
	end
	local changed = running.memo(change)
	ustring[name] = function(text)
		return #text <= SHORT and changed[text] or change(text)
	end
end

for _, form in ipairs({ 'NFC', 'NFD', 'NFKC', 'NFKD' }) do
	ustring['to' .. form] = function(text)
		local text, is_ascii = checked('to' .. form, text)
		return is_ascii and text or spelled(text, '') and host.ask('normalise', form, text)
	end
end

local function find_plain(text, needle, init)
	local subject = with_offsets(decoded('find', text))
	local offsets = subject.offsets
	local low, high = search.start('find', init, #subject.letters), #offsets
	local offset = strings.find(text, needle, offsets[low], true)
	if not offset then
		return nil
	end
	while low < high do
		local middle = floor((low + high) / 2)
		if offsets[middle] < offset then
			low = middle + 1
		else
			high = middle
		end
	end
	return low, low + select(2, gsub(needle, '[^\128-\191]', '')) - 1
end

function ustring.find(text, pattern, init, plain)
	local text, is_ascii = checked('find', text)
	if plain then
		return (is_ascii and strings.find or find_plain)(text, checks.text('find', 2, pattern), init, true)
	end
	local translation = translations[pattern]
	pattern = translation.pattern
	if is_ascii then
		return strings.find(text, pattern, init)
	elseif translation.is_literal then
		return find_plain(text, gsub(pattern, '%%(.)', '%1'), init)
	end
	local subject = decoded('find', text, translation.alphabet)
	if not find(pattern, '(', 1, true) then
		return strings.find(subject.letters, pattern, init)
	end
	return search.find(with_offsets(subject), pattern, search.start('find', init, #subject.letters))
end

-- Most searches find nothing, and that is quick to see.
local function may_match(subject, pattern)
	return find(pattern, '%%[1-9]') or strings.find(subject.letters, pattern)
end

function ustring.match(text, pattern, init)
	local text, is_ascii = checked('match', text)
	local translation = translations[pattern]
	pattern = translation.pattern
	if is_ascii or translation.is_literal and not init then
		return strings.match(text, pattern, init)
	elseif translation.is_literal then
		return strings.match(ustring.sub(text, init), pattern)
	end
	local subject = decoded('match', text, translation.alphabet)
	if not init and not may_match(subject, pattern) then
		return nil
	end
	return search.match(with_offsets(subject), pattern, search.start('match', init, #subject.letters))
end

function ustring.gmatch(text, pattern)
	local text, is_ascii = checked('gmatch', text)
	local translation = translations[gsub(checks.text('gmatch', 2, pattern), '^%^', '%%^')]
	if is_ascii or translation.is_literal then
		return strings.gmatch(text, translation.pattern)
	end
	return search.gmatch(with_offsets(decoded('gmatch', text, translation.alphabet)), translation.pattern)
end

-- Unlike the string library, this one keeps a percent sign that escapes nothing.
local function keep_percent(sign)
	return not find(sign, '[%d%%]') and '%%' .. sign
end

function ustring.gsub(text, pattern, replacement, most)
	local text, is_ascii = checked('gsub', text)
	local translation = translations[pattern]
	pattern = translation.pattern
	if type(replacement) == 'string' and (find(replacement, '%%%D') or byte(replacement, -1) == 37) then
		replacement = gsub(replacement, '%%(.?)', keep_percent)
	end
	if is_ascii or translation.is_literal then
		return strings.gsub(text, pattern, replacement, most)
	end
	local subject = decoded('gsub', text, translation.alphabet)
	if replacement ~= nil and not may_match(subject, pattern) then
		return text, 0
	end
	return search.gsub(with_offsets(subject), pattern, replacement, most)
end

return ustring
