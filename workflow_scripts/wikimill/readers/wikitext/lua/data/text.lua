-- mw.text

local checks, host, json, objects = import('checks'), import('host'), import('json'), import('objects')
local message, strings, ustring = import('message'), import('strings'), import('ustring')
local find, byte, gsub, concat, type = string.find, string.byte, strings.gsub, table.concat, type

local MARKER = '\127\'"`UNIQ%-%-%a+%-%x+%-QINU`"\'\127'
local NO_BREAK_SPACE = '\194\160'
local REFERENCES = { ['<'] = '&lt;', ['>'] = '&gt;', ['&'] = '&amp;', ['"'] = '&quot;', ["'"] = '&#039;', [NO_BREAK_SPACE] = '&nbsp;' }
local CHARACTERS = { lt = '<', gt = '>', amp = '&', quot = '"', nbsp = NO_BREAK_SPACE }

local text = {
	JSON_PRESERVE_KEYS = json.PRESERVE_KEYS,
	JSON_TRY_FIXING = json.TRY_FIXING,
	JSON_PRETTY = json.PRETTY,
	jsonEncode = json.encode,
	jsonDecode = json.decode,
}

function text.trim(subject, set)
	if type(subject) ~= 'string' then
		subject = checks.text('trim', 1, subject)
	end
	if set then
		return (ustring.match(subject, '^[' .. set .. ']*(.-)[' .. set .. ']*$'))
	end
	local first, last = byte(subject, 1), byte(subject, -1)
	if not first or first > 32 and last > 32 then
		return subject
	end
	return strings.match(subject, '^%s*(.-)%s*$')
end

local function numbered(character)
	return '&#' .. ustring.codepoint(character) .. ';'
end

function text.encode(subject, set)
	if not set then
		return (gsub(gsub(subject, '[<>&"\']', REFERENCES), NO_BREAK_SPACE, REFERENCES))
	end
	return (ustring.gsub(subject, '[' .. set .. ']', function(character)
		return REFERENCES[character] or numbered(character)
	end))
end

function text.decode(subject, knows_all_names)
	return (gsub(subject, '&(#?%w+);', function(name)
		local code = tonumber(string.match(name, '^#(%d+)$') or '') or tonumber(string.match(name, '^#[xX](%x+)$') or '', 16)
		if code then
			return code <= 0x10ffff and ustring.char(code)
		end
		return CHARACTERS[name] or knows_all_names and host.ask('named_character', name)
	end))
end

local NUMBERED = {}
for code = 1, 127 do
	NUMBERED[string.char(code)] = '&#' .. code .. ';'
end

local function escape_second(first, second)
	return first .. NUMBERED[second]
end

local MAGIC_LINKS, BARE_SCHEMES = { 'ISBN', 'RFC', 'PMID' }, {}
for scheme in string.gmatch('bitcoin geo magnet mailto matrix news sip sips sms tel urn xmpp', '%S+') do
	BARE_SCHEMES[scheme] = true
end

function text.nowiki(subject)
	subject = gsub(subject, '["&\'<=>%[%]{|};]', NUMBERED)
	if find(subject, '^[%w&#;]*$') and not find(subject, '^#') then
		return subject
	end
	subject = gsub(subject, '__', '_&#95;')
	subject = gsub(gsub(subject, '^[-+_~!#*: \t\r\n]', NUMBERED), '([\r\n])([!#*: \t\r\n])', escape_second)
	subject = gsub(gsub(subject, '([\r\n])%-%-%-%-', '%1&#45;---'), '!!', '&#33;!')
	subject = gsub(gsub(subject, '＿', '&#xFF3F;'), '~~~', '~~&#126;')
	subject = gsub(gsub(subject, '://', '&#58;//'), '[_~\r\n\t]$', NUMBERED)
	for _, word in ipairs(MAGIC_LINKS) do
		subject = find(subject, word, 1, true) and gsub(subject, '(' .. word .. ')(%s)', escape_second) or subject
	end
	return (gsub(subject, '%f[%a](%a+):', function(scheme)
		return BARE_SCHEMES[string.lower(scheme)] and scheme .. '&#58;'
	end))
end

function text.tag(name, attributes, content)
	if type(name) == 'table' then
		name, attributes, content = name.name, name.attrs, name.content
	end
	checks.checkType('tag', 1, name, 'string')
	checks.checkType('tag', 2, attributes, 'table', true)
	local parts = { '<' .. name }
	for key, value in objects.pairs(attributes or {}) do
		if type(key) ~= 'string' or find(key, '[%s/<>"\'=]') then
			checks.refuse('tag', 2, 'invalid attribute name')
		end
		if value then
			parts[#parts + 1] = value == true and key or key .. '="' .. text.encode(checks.text('tag', 2, value)) .. '"'
		end
	end
	local opening = concat(parts, ' ')
	if not content then
		return opening .. (content == false and ' />' or '>')
	end
	return opening .. '>' .. checks.text('tag', 3, content) .. '</' .. name .. '>'
end

function text.killMarkers(subject)
	return (gsub(subject, MARKER, ''))
end

function text.unstripNoWiki(subject)
	subject = checks.text('unstripNoWiki', 1, subject)
	return find(subject, '\127', 1, true) and host.ask('without_nowiki', subject) or subject
end

function text.unstrip(subject)
	return text.killMarkers(text.unstripNoWiki(subject))
end

function text.gsplit(subject, pattern, plain)
	subject, pattern = checks.text('gsplit', 1, subject), checks.text('gsplit', 2, pattern)
	-- Plain text can be sought by its bytes.
	plain = pattern ~= '' and (plain or not find(pattern, '[%^$*+?.()%[%]%%-]'))
	local library = plain and strings or ustring
	local at, length = 1, library.len(subject) or checks.refuse('gsplit', 1, 'string is not UTF-8')
	return function()
		if not at then
			return nil
		end
		local from, first, last = at, library.find(subject, pattern, at, plain)
		if not first then
			at = nil
			return library.sub(subject, from)
		elseif last < first then -- an empty separator follows one character
			at = first < length and first + 1 or nil
			return library.sub(subject, from, first)
		end
		at = last + 1
		return first > from and library.sub(subject, from, first - 1) or ''
	end
end

function text.split(subject, pattern, plain)
	local pieces = {}
	for piece in text.gsplit(subject, pattern, plain) do
		pieces[#pieces + 1] = piece
	end
	return pieces
end

local function word(key)
	return message.new(key):plain()
end

function text.listToText(list, separator, conjunction)
	checks.checkType('listToText', 1, list, 'table')
	local count = #list
	if count < 2 then
		return checks.written(list[1] or '')
	end
	separator = separator or count > 2 and word('comma-separator') or ''
	return concat(list, separator, 1, count - 1) .. (conjunction or word('and') .. word('word-separator')) .. list[count]
end

function text.truncate(subject, length, ellipsis, counts_ellipsis)
	local whole, kept = ustring.len(subject), math.abs(length)
	if whole <= kept then
		return subject
	end
	ellipsis = ellipsis or word('ellipsis')
	local added = ustring.len(ellipsis)
	kept = math.max(kept - (counts_ellipsis and added or 0), 0)
	if kept + added >= whole then
		return subject
	end
	return length > 0 and ustring.sub(subject, 1, kept) .. ellipsis or ellipsis .. ustring.sub(subject, whole - kept + 1)
end

return text
