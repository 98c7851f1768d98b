-- mw.text.jsonEncode and jsonDecode.

local checks, host, objects = import('checks'), import('host'), import('objects')
local format, concat = string.format, table.concat

local json = { PRESERVE_KEYS = 1, TRY_FIXING = 2, PRETTY = 4 }
local ESCAPES = { ['"'] = '\\"', ['\\'] = '\\\\', ['\n'] = '\\n', ['\r'] = '\\r', ['\t'] = '\\t', ['\b'] = '\\b', ['\f'] = '\\f' }
for code = 0, 31 do
	ESCAPES[string.char(code)] = ESCAPES[string.char(code)] or format('\\u%04x', code)
end

local function has(flags, flag)
	return (flags or 0) % (2 * flag) >= flag
end

local function refuse(what)
	error('mw.text.jsonEncode: Cannot ' .. what, 0)
end

local function is_finite(number)
	return number - number == 0
end

local function quoted(text)
	return '"' .. string.gsub(text, '[%z\1-\31"\\]', ESCAPES) .. '"'
end

local function shortest(number)
	for digits = 15, 16 do
		local written = format('%.' .. digits .. 'g', number)
		if tonumber(written) == number then
			return written
		end
	end
	return format('%.17g', number)
end

-- Whether the keys count up from `first`. If so, they are sorted.
local function is_sequence(keys, written, first)
	for index = 1, #keys do
		if not written[first + index - 1] then
			return false
		end
	end
	table.sort(keys)
	return true
end

local function encoded(value, flags, indent, open)
	local kind = type(value)
	if kind == 'string' then
		return quoted(value)
	elseif kind == 'number' then
		return is_finite(value) and shortest(value) or refuse('encode non-finite numbers')
	elseif kind == 'nil' or kind == 'boolean' then
		return value == nil and 'null' or tostring(value)
	elseif kind ~= 'table' then
		refuse("encode type '" .. kind .. "'")
	elseif open[value] then
		refuse('use recursive tables')
	end
	open[value] = true
	local keys, written, inner = {}, {}, indent and indent .. '    '
	for key, member in objects.pairs(value) do
		if type(key) == 'number' and not is_finite(key) then
			refuse("use '" .. key .. "' as a table key")
		elseif type(key) ~= 'number' and type(key) ~= 'string' then
			refuse("use type '" .. type(key) .. "' as a table key")
		end
		keys[#keys + 1], written[key] = key, encoded(member, flags, inner, open)
	end
	open[value] = nil
	if #keys == 0 then
		return '[]'
	end
	local is_list = is_sequence(keys, written, 0) or not has(flags, json.PRESERVE_KEYS) and is_sequence(keys, written, 1)
	for index, key in ipairs(keys) do
		keys[index] = (is_list and '' or quoted(key .. '') .. (indent and ': ' or ':')) .. written[key]
	end
	local body = (inner or '') .. concat(keys, ',' .. (inner or '')) .. (indent or '')
	return is_list and '[' .. body .. ']' or '{' .. body .. '}'
end

function json.encode(value, flags)
	checks.checkType('mw.text.jsonEncode', 2, flags, 'number', true)
	return encoded(value, flags, has(flags, json.PRETTY) and '\n', {})
end

function json.decode(text, flags)
	checks.checkType('mw.text.jsonDecode', 1, text, 'string')
	checks.checkType('mw.text.jsonDecode', 2, flags, 'number', true)
	return host.ask('decode_json', text, has(flags, json.PRESERVE_KEYS), has(flags, json.TRY_FIXING))
end

return json
