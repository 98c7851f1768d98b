-- Frame objects. Python knows each by its number.

local checks, host, running, objects = import('checks'), import('host'), import('running'), import('objects')
local ask, type, next, pairs = host.ask, type, next, objects.pairs

local OWN, PARENT = 0, 1

-- The number that a name is the plain spelling of, or false.
local numbers = running.memo(function(name)
	local number = tonumber(name)
	return number and number .. '' == name and number or false
end)

local function indexed(arguments)
	return objects.next_index, arguments, 0
end

local function has_unexpanded(values)
	for _, value in next, values do
		if value == true then
			return true
		end
	end
end

-- They are fetched together when the first is read. One that is true there has yet to be expanded.
local function new_arguments(frame)
	local values
	local function read(_, name)
		values = values or ask('arguments', frame)
		local value = values[name]
		if value == true then
			value = ask('argument', frame, name)
			values[name] = value
		elseif not value and type(name) == 'string' and numbers[name] then
			return read(_, numbers[name])
		end
		return value
	end
	local function step(_, earlier)
		return next(values, earlier)
	end
	local function all(arguments)
		if not values then
			values = ask('expanded_arguments', frame)
		elseif has_unexpanded(values) then
			for name, value in next, ask('expanded_arguments', frame) do
				values[name] = values[name] == true and value or values[name]
			end
		end
		return step, arguments, nil
	end
	return setmetatable({}, { __index = read, __pairs = all, __ipairs = indexed })
end

local methods = {}
local new_object = objects.class({}, methods)

local function new_frame(number, parent)
	return new_object({ args = new_arguments(number) }, { number = number, parent = parent })
end

local function state_of(frame, method)
	local state = running.call.hidden[frame]
	if not (state and state.number) then
		error('frame:' .. method .. ': invalid frame object; call it with a colon, as frame:' .. method .. '()', 3)
	end
	return state
end

local function as_argument(method, name, value)
	local kind = type(value)
	if kind == 'boolean' then
		return value and '1' or ''
	elseif kind ~= 'string' and kind ~= 'number' then
		error('frame:' .. method .. ': invalid type ' .. kind .. " for arg '" .. name .. "'", 0)
	end
	return value .. ''
end

-- Names and values in turn, with the numbered ones first and in order.
local function flattened(method, arguments)
	if type(arguments) ~= 'table' then
		error('frame:' .. method .. ': args must be a table', 3)
	end
	local positions, names, values, flat = {}, {}, {}, {}
	for name, value in pairs(arguments) do
		local list = type(name) == 'number' and positions or type(name) == 'string' and names
		if not list then
			error('frame:' .. method .. ': arg keys must be strings or numbers, ' .. type(name) .. ' given', 3)
		end
		list[#list + 1], values[name] = name, as_argument(method, name, value)
	end
	table.sort(positions)
	for _, list in ipairs({ positions, names }) do
		for _, name in ipairs(list) do
			flat[#flat + 1] = name
			flat[#flat + 1] = values[name]
		end
	end
	return unpack(flat)
end

local function options(method, given)
	if type(given) ~= 'table' then
		error('frame:' .. method .. ': the first parameter must be a table', 3)
	end
	return given
end

function methods:getParent()
	local state = state_of(self, 'getParent')
	if state.parent == true then
		state.parent = new_frame(PARENT)
	end
	return state.parent
end

function methods:getTitle()
	return ask('frame_title', state_of(self, 'getTitle').number)
end

function methods:newChild(given)
	local number, title = state_of(self, 'newChild').number, options('newChild', given).title
	title = title ~= nil and checks.written(title) or nil
	return new_frame(ask('new_frame', number, title, flattened('newChild', given.args or {})), self)
end

function methods:expandTemplate(given)
	local number, title = state_of(self, 'expandTemplate').number, options('expandTemplate', given).title
	if title == nil then
		error('frame:expandTemplate: a title is required', 2)
	end
	title = (type(title) == 'table' and title.namespace == 0 and ':' or '') .. checks.written(title)
	table.insert(running.call.sources, title)
	return ask('expand_template', number, title, flattened('expandTemplate', given.args or {}))
end

function methods:preprocess(given)
	local number = state_of(self, 'preprocess').number
	if type(given) == 'table' then
		given = given.text
	end
	return ask('preprocess', number, checks.written(given))
end

function methods:callParserFunction(name, arguments, ...)
	local number = state_of(self, 'callParserFunction').number
	if type(name) == 'table' then
		name, arguments = name.name, name.args
	end
	if type(arguments) ~= 'table' then
		arguments = { arguments, ... }
	end
	return ask('call_function', number, checks.text('callParserFunction', 1, name), flattened('callParserFunction', arguments))
end

function methods:extensionTag(name, content, attributes)
	state_of(self, 'extensionTag')
	if type(name) == 'table' then
		name, content, attributes = name.name, name.content, name.args
	end
	local arguments = { checks.text('extensionTag', 1, name), content or '' }
	for key, value in pairs(type(attributes) == 'table' and attributes or { attributes }) do
		arguments[type(key) == 'number' and key + 2 or key] = value
	end
	return methods.callParserFunction(self, '#tag', arguments)
end

local function deferred(work, frame, given)
	local result
	return {
		expand = function()
			result = result or work(frame, given)
			return result
		end,
	}
end

function methods:newParserValue(given)
	state_of(self, 'newParserValue')
	return deferred(methods.preprocess, self, given)
end

function methods:newTemplateParserValue(given)
	state_of(self, 'newTemplateParserValue')
	return deferred(methods.expandTemplate, self, options('newTemplateParserValue', given))
end

local function argument(frame, name)
	return frame.args[name]
end

function methods:getArgument(name)
	state_of(self, 'getArgument')
	return deferred(argument, self, type(name) == 'table' and name.name or name)
end

function methods:argumentPairs()
	return pairs(self.args)
end

-- The running call's own frame. A data module's has no parent.
return function()
	local call = running.call
	call.frame = call.frame or new_frame(OWN, not call.fills_cache or nil)
	return call.frame
end
