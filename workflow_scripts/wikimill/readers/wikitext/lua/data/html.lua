-- mw.html. Modules read and change a builder's `nodes`, `attributes` and `styles`, so those keep their usual form.

local checks, objects = import('checks'), import('objects')
local type, find, gsub, concat, remove = type, string.find, string.gsub, table.concat, table.remove
local checkType, checkTypeMulti, refuse = checks.checkType, checks.checkTypeMulti, checks.refuse

local VOID = {}
for name in string.gmatch('area base br col command embed hr img input keygen link meta param source track wbr', '%S+') do
	VOID[name] = true
end
local REFERENCES = { ['<'] = '&lt;', ['>'] = '&gt;', ['&'] = '&amp;', ['"'] = '&quot;' }
local TEXT, OPTIONAL_TEXT = { 'string', 'number' }, { 'string', 'number', 'nil' }
local IS_TEXT = { string = true, number = true }

local function escaped(value)
	if type(value) == 'number' or not find(value, '[<>&"]') then
		return value
	end
	value = gsub(value, '[<>&"]', REFERENCES)
	if find(value, '\127', 1, true) then -- a strip marker stays whole
		value = gsub(gsub(value, "\127'&quot;`UNIQ", '\127\'"`UNIQ'), "QINU`&quot;'\127", 'QINU`"\'\127')
	end
	return value
end

local function write(builder, parts, count)
	local name = builder.tagName
	if name then
		local tag, attributes, styles = '<' .. name, builder.attributes, builder.styles
		for index = 1, #attributes do
			tag = tag .. ' ' .. attributes[index].name .. '="' .. escaped(attributes[index].val) .. '"'
		end
		if styles[1] then
			local rules = {}
			for index = 1, #styles do
				local style = styles[index]
				rules[index] = type(style) == 'table' and style.name .. ':' .. style.val or style
			end
			tag = tag .. ' style="' .. escaped(concat(rules, ';')) .. '"'
		end
		count = count + 1
		parts[count] = tag .. (builder.selfClosing and ' />' or '>')
		if builder.selfClosing then
			return count
		end
	end
	for _, node in ipairs(builder.nodes) do
		if type(node) == 'table' and node.nodes then
			count = write(node, parts, count)
		else
			count = count + 1
			parts[count] = type(node) == 'string' and node or checks.written(node)
		end
	end
	if name then
		count = count + 1
		parts[count] = '</' .. name .. '>'
	end
	return count
end

local methods = {}
local new_builder = objects.class({
	__tostring = function(builder)
		local parts = {}
		write(builder, parts, 0)
		return concat(parts)
	end,
}, methods)

local function create(name, options)
	if name ~= nil then
		checkType('mw.html.create', 1, name, 'string')
		if not find(name, '^%w*$') then
			error("invalid tag name '" .. name .. "'", 2)
		end
	end
	if options ~= nil then
		checkType('mw.html.create', 2, options, 'table')
	end
	return new_builder({
		tagName = name ~= '' and name or nil,
		nodes = {},
		attributes = {},
		styles = {},
		parent = options and options.parent,
		selfClosing = VOID[name] or options and options.selfClosing or false,
	})
end

local function append(builder, node)
	if builder.selfClosing then
		error("self-closing tags can't have child nodes", 3)
	end
	if node then
		local nodes = builder.nodes
		nodes[#nodes + 1] = node
	end
	return builder
end
methods.node = append

function methods:wikitext(...)
	for position, text in ipairs({ ... }) do
		if not IS_TEXT[type(text)] then
			checkTypeMulti('wikitext', position, text, TEXT)
		end
		append(self, text)
	end
	return self
end

function methods:newline()
	return append(self, '\n')
end

function methods:tag(name, options)
	checkType('tag', 1, name, 'string')
	local child = create(name, options)
	child.parent = self
	append(self, child)
	return child
end

local function entry_of(entries, name)
	for index = 1, #entries do
		local entry = entries[index]
		if type(entry) == 'table' and entry.name == name then
			return entry, index
		end
	end
end

local function set(entries, name, value)
	local entry, index = entry_of(entries, name)
	if entry and value == nil then
		remove(entries, index)
	elseif entry then
		entry.val = value
	elseif value ~= nil then
		entries[#entries + 1] = { name = name, val = value }
	end
end

local function set_all(builder, method, values, extra)
	if extra ~= nil then
		refuse(method, 2, 'nothing may follow a table')
	end
	for name, value in objects.pairs(values) do
		if not (IS_TEXT[type(value)] and (type(name) == 'string' or method == 'css' and type(name) == 'number')) then
			refuse(method, 1, 'the table holds what is no text')
		end
		methods[method](builder, name, value)
	end
	return builder
end

function methods:attr(name, value)
	if type(name) == 'table' then
		return set_all(self, 'attr', name, value)
	elseif type(name) ~= 'string' or value ~= nil and not IS_TEXT[type(value)] then
		checkType('attr', 1, name, 'string')
		checkTypeMulti('attr', 2, value, OPTIONAL_TEXT)
	end
	if name == 'style' then
		self.styles = { value }
	elseif find(name, '^[%a_:][%w_.:-]*$') then
		set(self.attributes, name, value)
	else
		refuse('attr', 1, "invalid attribute name '" .. name .. "'")
	end
	return self
end

function methods:getAttr(name)
	checkType('getAttr', 1, name, 'string')
	local entry = entry_of(self.attributes, name)
	return entry and entry.val
end

function methods:addClass(class)
	if class ~= nil then
		checkTypeMulti('addClass', 1, class, OPTIONAL_TEXT)
		local entry = entry_of(self.attributes, 'class')
		set(self.attributes, 'class', entry and entry.val .. ' ' .. class or class)
	end
	return self
end

function methods:css(name, value)
	if type(name) == 'table' then
		return set_all(self, 'css', name, value)
	elseif not IS_TEXT[type(name)] or value ~= nil and not IS_TEXT[type(value)] then
		checkTypeMulti('css', 1, name, TEXT)
		checkTypeMulti('css', 2, value, OPTIONAL_TEXT)
	end
	set(self.styles, name, value)
	return self
end

function methods:cssText(rules)
	if rules ~= nil then
		checkTypeMulti('cssText', 1, rules, OPTIONAL_TEXT)
		self.styles[#self.styles + 1] = rules
	end
	return self
end

function methods:done()
	return self.parent or self
end

function methods:allDone()
	while self.parent do
		self = self.parent
	end
	return self
end

return { create = create }
