-- Percent-encoding, query strings and the addresses of pages, for mw.uri and mw.title.

local checks, host, objects, site, strings = import('checks'), import('host'), import('objects'), import('site'), import('strings')
local gsub = strings.gsub

local STYLES = {
	QUERY = { space = '+', unsafe = '[^%w_.~-]' },
	PATH = { space = '%20', unsafe = '[^%w_.~-]' },
	WIKI = { space = '_', unsafe = '[^%w_.~!$()*,/:;@-]' },
}
for _, style in pairs(STYLES) do
	style.codes = {}
	for code = 0, 255 do
		style.codes[string.char(code)] = code == 32 and style.space or string.format('%%%02X', code)
	end
end

local urls = {}

local function style_of(name, written)
	return STYLES[string.upper(written or 'QUERY')] or checks.refuse(name, 2, 'expected QUERY, PATH, or WIKI')
end

function urls.encode(text, written_style)
	local style = style_of('encode', written_style)
	return (gsub(checks.text('encode', 1, text), style.unsafe, style.codes))
end

local function from_hexadecimal(digits)
	return string.char(tonumber(digits, 16))
end

function urls.decode(text, written_style)
	local space = style_of('decode', written_style).space
	text = checks.text('decode', 1, text)
	return (gsub(#space == 1 and gsub(text, '%' .. space, ' ') or text, '%%(%x%x)', from_hexadecimal))
end

function urls.query(fields)
	checks.checkType('buildQueryString', 1, fields, 'table')
	local parts = {}
	for name, values in objects.pairs(fields) do
		for _, value in objects.ipairs(type(values) == 'table' and values or { values }) do
			parts[#parts + 1] = urls.encode(name) .. (value and '=' .. urls.encode(checks.written(value)) or '')
		end
	end
	return table.concat(parts, '&')
end

-- Without its server, unless the page is on another wiki.
function urls.local_url(title, query)
	query = type(query) == 'table' and urls.query(query) or query ~= nil and checks.written(query) or ''
	if title.interwiki ~= '' then
		local address = gsub(site.interwikis()[title.interwiki].url, '%$1', { ['$1'] = urls.encode(title.text, 'WIKI') })
		return address .. (query ~= '' and '?' .. query or '')
	end
	local name = urls.encode(title.prefixedText, 'WIKI')
	return query == '' and '/wiki/' .. name or '/w/index.php?title=' .. name .. '&' .. query
end

function urls.full_url(title, query, protocol)
	local scheme = protocol == 'canonical' and 'https:' or (protocol == 'http' or protocol == 'https') and protocol .. ':' or ''
	local fragment = title.fragment ~= '' and '#' .. gsub(title.fragment, ' ', '_') or ''
	return (title.interwiki == '' and scheme .. host.site.server or '') .. urls.local_url(title, query) .. fragment
end

return urls
