-- mw.message

local checks, host, running, objects = import('checks'), import('host'), import('running'), import('objects')
local language, strings = import('language'), import('strings')

local message, methods = { getDefaultLanguage = language.getContentLanguage }, {}

local function state_of(object)
	local state = running.call.hidden[object]
	return state and state.parameters and state or error('invalid message object; call its methods with a colon', 3)
end

local function source(state)
	for _, key in ipairs(state.keys) do
		local found = host.ask('message', key, state.code, state.uses_wiki)
		if found then
			return found
		end
	end
	return state.raw
end

function methods:plain()
	local state = state_of(self)
	return (strings.gsub(source(state) or host.ask('unknown_message'), '%$(%d+)', function(number)
		local value = state.parameters[tonumber(number)]
		if type(value) == 'table' and value.num then
			return host.ask('format_number', state.code, checks.written(value.num), true)
		end
		return value and checks.written(type(value) == 'table' and value.raw or value)
	end))
end

local new_object = objects.class({ __tostring = methods.plain }, methods)

local function new_message(keys, raw)
	return new_object({}, { keys = keys, raw = raw, parameters = {}, code = host.site.language, uses_wiki = true })
end

function message.rawParam(value)
	return { raw = value }
end

function message.numParam(value)
	return { num = value }
end

local function adding(wrap)
	return function(self, ...)
		local parameters, values = state_of(self).parameters, { ... }
		local first = values[1]
		if type(first) == 'table' and not (first.raw or first.num or running.call.hidden[first]) then
			values = first
		end
		for index = 1, table.maxn(values) do
			parameters[#parameters + 1] = wrap(values[index] or '')
		end
		return self
	end
end

methods.rawParams, methods.numParams = adding(message.rawParam), adding(message.numParam)
methods.params = adding(function(value)
	return value
end)

function methods:inLanguage(code)
	state_of(self).code = checks.text('inLanguage', 1, type(code) == 'table' and code.code or code)
	return self
end

function methods:useDatabase(is_used)
	state_of(self).uses_wiki = is_used and true or false
	return self
end

function methods:exists()
	return source(state_of(self)) ~= nil
end

function methods:isBlank()
	return (source(state_of(self)) or '') == ''
end

function methods:isDisabled()
	local found = source(state_of(self)) or ''
	return found == '' or found == '-'
end

function message.new(key, ...)
	checks.checkType('message.new', 1, key, 'string')
	return methods.params(new_message({ key }), ...)
end

function message.newFallbackSequence(...)
	local keys = { ... }
	for position = 1, math.max(#keys, 1) do
		checks.checkType('message.newFallbackSequence', position, keys[position], 'string')
	end
	return new_message(keys)
end

function message.newRawMessage(raw, ...)
	checks.checkType('message.newRawMessage', 1, raw, 'string')
	return methods.params(new_message({}, raw), ...)
end

return message
