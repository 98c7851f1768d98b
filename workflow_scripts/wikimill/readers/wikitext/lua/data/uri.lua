-- mw.uri

local checks, host, objects = import('checks'), import('host'), import('objects')
local strings, title, urls = import('strings'), import('title'), import('urls')
local match = strings.match

local uri, methods = { encode = urls.encode, decode = urls.decode, buildQueryString = urls.query }, {}
local PARTS = { 'protocol', 'user', 'password', 'host', 'port', 'path', 'query', 'fragment' }

function uri.anchorEncode(text)
	return host.ask('anchor', checks.text('anchorEncode', 1, text))
end

local function add(fields, name, value)
	local earlier = fields[name]
	if type(earlier) == 'table' then
		earlier[#earlier + 1] = value
	else
		fields[name] = earlier ~= nil and { earlier, value } or value
	end
end

-- The fields that were parsed come in their own order, and then any that were added.
local function in_order(fields, names)
	local all, is_listed, index = {}, {}, 0
	for name in next, fields do
		names[#names + 1] = name
	end
	for _, name in ipairs(names) do
		all[#all + 1] = not is_listed[name] and fields[name] ~= nil and name or nil
		is_listed[name] = true
	end
	return function()
		index = index + 1
		return all[index], fields[all[index]]
	end
end

function uri.parseQueryString(text, first, last)
	checks.checkType('parseQueryString', 1, text, 'string')
	local fields, names = {}, {}
	for field in strings.gmatch(string.sub(text, first or 1, last or -1), '[^&]+') do
		local name, equals, value = match(field, '^([^=]*)(=?)(.*)')
		names[#names + 1] = urls.decode(name)
		add(fields, names[#names], equals ~= '' and urls.decode(value))
	end
	return setmetatable(fields, {
		__pairs = function(parsed)
			return in_order(parsed, objects.flat_copy(names))
		end,
	})
end

-- What stands before and after the first `sign`. The second is nil if there is none.
local function around(text, sign)
	local at = strings.find(text, sign, 1, true)
	return at and string.sub(text, 1, at - 1) or text, at and string.sub(text, at + #sign)
end

-- Parts that stand for several others: how each is read, and how it is written.
local getters, setters = {}, {}

function getters.userInfo(address)
	return address.user and address.user .. (address.password and ':' .. address.password or '')
end

function setters.userInfo(address, text)
	address.user, address.password = nil, nil
	if text then
		address.user, address.password = around(text, ':')
	end
end

function getters.hostPort(address)
	return (address.host or address.port) and (address.host or '') .. (address.port and ':' .. address.port or '')
end

function setters.hostPort(address, text)
	local name, port = match(text or '', '^(.*):(%d+)$')
	if text and not name and match(text, '^[^%[].*:.') then
		error("invalid port number in '" .. text .. "'", 0)
	end
	address.host, address.port = name or text, tonumber(port)
end

function getters.authority(address)
	local user, place = getters.userInfo(address), getters.hostPort(address)
	return user and user .. '@' .. (place or '') or place
end

function setters.authority(address, text)
	local user, place = match(text or '', '^([^@]*)@(.*)')
	setters.userInfo(address, user)
	setters.hostPort(address, place or text)
end

function getters.queryString(address)
	return address.query and urls.query(address.query)
end

function setters.queryString(address, text)
	address.query = text and uri.parseQueryString(text)
end

function getters.relativePath(address)
	local query, fragment = getters.queryString(address), address.fragment
	return (address.path or '') .. (query and '?' .. query or '') .. (fragment and '#' .. urls.encode(fragment, 'PATH') or '')
end

function setters.relativePath(address, text)
	local rest, fragment = around(text or '', '#')
	local path, query = around(rest, '?')
	address.path, address.fragment = path, fragment and urls.decode(fragment, 'PATH')
	setters.queryString(address, query)
end

local new_object = objects.class({
	__index = function(address, key)
		return getters[key] and getters[key](address) or methods[key]
	end,
	__newindex = function(address, key, value)
		if setters[key] then
			return setters[key](address, value)
		end
		rawset(address, key, value)
	end,
	__pairs = function(address)
		local all = objects.flat_copy(address)
		for key, get in pairs(getters) do
			all[key] = get(address)
		end
		return pairs(all)
	end,
	__tostring = function(address)
		local authority = getters.authority(address)
		return (address.protocol and address.protocol .. ':' or '') .. (authority and '//' .. authority or '') .. getters.relativePath(address)
	end,
})

function methods:parse(text)
	checks.checkType('parse', 1, text, 'string')
	local protocol, rest = match(text, '^([^:/?#]+):(.*)')
	local authority, path = match(rest or text, '^//([^/?#]*)(.*)')
	self.protocol = protocol or self.protocol
	if authority then
		setters.authority(self, authority)
	end
	setters.relativePath(self, path or rest or text)
	return self
end

function uri.new(source)
	local address = new_object({})
	if type(source) == 'table' then
		for _, part in ipairs(PARTS) do
			address[part] = objects.clone(source[part])
		end
		return address
	end
	return methods.parse(address, source == nil and urls.full_url(title.getCurrentTitle()) or source)
end
methods.clone = uri.new

function methods:extend(fields)
	checks.checkType('extend', 1, fields, 'table')
	self.query = self.query or {}
	for name, value in objects.pairs(fields) do
		self.query[name] = value
	end
	return self
end

function uri.validate(address)
	checks.checkType('validate', 1, address, 'table')
	local faults = {}
	for _, part in ipairs(PARTS) do
		local wanted = part == 'port' and 'number' or part == 'query' and 'table' or 'string'
		if address[part] ~= nil and type(address[part]) ~= wanted then
			faults[#faults + 1] = '.' .. part .. ' must be a ' .. wanted
		end
	end
	if type(address.host) == 'string' and match(address.host, '[/?#@%s]') then
		faults[#faults + 1] = 'invalid .host'
	end
	if type(address.port) == 'number' and not (address.port >= 1 and address.port <= 65535) then
		faults[#faults + 1] = 'invalid .port'
	end
	return #faults == 0, table.concat(faults, '; ')
end

local function of_page(address_of, protocol)
	return function(name, query)
		local page = title.new(checks.written(name))
		return page and uri.new(address_of(page, query, protocol))
	end
end

uri.localUrl, uri.fullUrl, uri.canonicalUrl = of_page(urls.local_url), of_page(urls.full_url), of_page(urls.full_url, 'canonical')

return uri
