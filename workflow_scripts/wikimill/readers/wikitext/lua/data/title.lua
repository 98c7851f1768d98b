-- mw.title. A property is worked out when it is read, so a call that only asks which namespace it is in can be reused.

local checks, host, running, objects = import('checks'), import('host'), import('running'), import('objects')
local language, site, urls = import('language'), import('site'), import('urls')
local ask, match, type = host.ask, string.match, type

local MEDIA, SPECIAL, FILE = -2, -1, 6
local namespaces = host.site.namespaces

local title, methods, getters = {}, {}, {}

local function state_of(object)
	local state = running.call.hidden[object]
	return state and state.interwiki and state or error('invalid title object; call its methods with a colon', 3)
end

function title.compare(a, b)
	for _, part in ipairs({ 'interwiki', 'namespace', 'text' }) do
		if a[part] ~= b[part] then
			return a[part] < b[part] and -1 or 1
		end
	end
	return 0
end

function title.equals(a, b)
	return a.interwiki == b.interwiki and a.namespace == b.namespace and a.text == b.text
end

local new_object = objects.class({
	__index = function(object, key)
		local state = running.call.hidden[object]
		local value = state[key]
		if value == nil and getters[key] then
			value = getters[key](object, state)
			if key ~= 'fullText' then -- which changes with the fragment
				state[key] = value
			end
		elseif value == nil then
			return methods[key]
		end
		return value
	end,
	__newindex = function(object, key, value)
		if key == 'fragment' then
			checks.checkTypeForIndex(key, value, 'string')
			state_of(object).fragment = string.gsub(string.gsub(value, '[ _]+', ' '), ' $', '')
		elseif getters[key] or state_of(object)[key] then
			error("index '" .. key .. "' is read only", 2)
		else
			rawset(object, key, value)
		end
	end,
	__eq = title.equals,
	__lt = function(a, b)
		return title.compare(a, b) < 0
	end,
	__tostring = function(object)
		return object.prefixedText
	end,
})

local function new_title(namespace, text, fragment, interwiki)
	return namespace and new_object({}, { namespace = namespace, text = text, fragment = fragment, interwiki = interwiki })
end

local function number_of(name, position, key)
	local namespace = site.namespace(tonumber(key) or key)
	return namespace and namespace.id or checks.refuse(name, position, "unrecognized namespace '" .. checks.written(key) .. "'")
end

-- Only the current page can be found by its id. Whether another id has a page is not known.
local function title_with_id(id)
	if id == ask('current_id') then
		return title.getCurrentTitle()
	end
	return host.supposing('ids') and title.new('Qzxv')
end

function title.new(text, namespace)
	if type(text) == 'number' then
		return text > 0 and title_with_id(text) or nil
	end
	checks.checkType('title.new', 1, text, 'string')
	return new_title(ask('parse_title', text, namespace and number_of('title.new', 2, namespace) or 0))
end

function title.makeTitle(namespace, text, fragment, interwiki)
	local prefix = namespaces[number_of('makeTitle', 1, namespace)].name
	checks.checkType('makeTitle', 2, text, 'string')
	prefix = (interwiki and interwiki ~= '' and interwiki .. ':' or '') .. (prefix ~= '' and prefix .. ':' or '')
	return title.new(prefix .. text .. (fragment and '#' .. fragment or ''))
end

function title.getCurrentTitle()
	return new_object({}, { namespace = running.call.namespace, fragment = '', interwiki = '', is_current = true })
end

function title.newBatch(texts, namespace)
	checks.checkType('newBatch', 1, texts, 'table')
	return {
		lookupExistence = function(batch)
			return batch
		end,
		getTitles = function()
			local titles = {}
			for index, text in objects.ipairs(texts) do
				titles[index] = title.new(text, namespace)
			end
			return titles
		end,
	}
end

local function namespace_of(object)
	return namespaces[object.namespace] or namespaces[0]
end

function getters.text()
	return ask('current_text')
end

function getters.nsText(object)
	return namespace_of(object).name
end

function getters.prefixedText(object)
	local interwiki, prefix = object.interwiki, object.nsText
	return (interwiki ~= '' and interwiki .. ':' or '') .. (prefix ~= '' and prefix .. ':' or '') .. object.text
end

function getters.fullText(object)
	return object.prefixedText .. (object.fragment ~= '' and '#' .. object.fragment or '')
end

function getters.isExternal(object)
	return object.interwiki ~= ''
end

function getters.isLocal(object)
	return not object.isExternal or site.interwikis()[object.interwiki].isLocal
end

function getters.isSpecialPage(object)
	return object.namespace == SPECIAL
end

-- Another wiki's namespaces are not known.
for name, get in pairs({
	isContentPage = function(namespace)
		return namespace.isContent
	end,
	isTalkPage = function(namespace)
		return namespace.isTalk
	end,
	canTalk = function(namespace)
		return namespace.talk ~= nil
	end,
	subjectNsText = function(namespace)
		return (namespace.subject or namespace).name
	end,
	talkNsText = function(namespace)
		return namespace.talk and namespace.talk.name
	end,
}) do
	getters[name] = function(object)
		if not object.isExternal then
			return get(namespace_of(object))
		end
	end
end

function getters.isSubpage(object)
	return namespace_of(object).hasSubpages and match(object.text, '/') ~= nil
end

for name, pattern in pairs({ root = '^(/*[^/]*)', base = '^(.*)/', subpage = '^.*/(.*)' }) do
	getters[name .. 'Text'] = function(object)
		return object.isSubpage and match(object.text, pattern) or object.text
	end
end

function getters.rootPageTitle(object)
	return title.makeTitle(object.namespace, object.rootText)
end

function getters.basePageTitle(object)
	return title.makeTitle(object.namespace, object.baseText)
end

local function counterpart(object, namespace)
	if namespace and not object.isExternal then
		return namespace.id == object.namespace and object or new_title(namespace.id, object.text, '', '')
	end
end

function getters.talkPageTitle(object)
	return counterpart(object, namespace_of(object).talk)
end

function getters.subjectPageTitle(object)
	return counterpart(object, namespace_of(object).subject)
end

local function stored(object, state)
	if not state.stored then
		state.stored = object.isExternal and { false, 0 } or { ask('page_facts', object.namespace, object.text) }
	end
	return state.stored
end

function getters.exists(object, state)
	return state.is_current or stored(object, state)[1]
end

function getters.id(object, state)
	return state.is_current and ask('current_id') or stored(object, state)[2]
end

function getters.redirectTarget(object, state)
	local target = not state.is_current and stored(object, state)[3]
	return target and title.new(target) or false
end

function getters.isRedirect(object)
	return object.redirectTarget ~= false
end

function getters.content(object, state)
	if state.is_current then
		return ask('current_content')
	end
	return not object.isExternal and ask('page_content', object.namespace, object.text) or false
end

function getters.contentModel(object)
	return ask('content_model', object.namespace, object.namespace == 0 and '' or object.text)
end

function getters.isDisambiguationPage(object)
	return not object.isExternal and ask('is_disambiguation', object.namespace, object.text)
end

getters.pageLang = language.getContentLanguage

-- A dump holds no files, protection or tables of categories. Most files are on Commons, so each is taken to exist.

local UNKNOWN_OF_FILE = { width = 1739, height = 1739, size = 1739, length = 1739, mimeType = 'image/png' }

function getters.file(object)
	return (object.namespace == FILE or object.namespace == MEDIA) and setmetatable({ exists = true }, {
		__index = function(_, key)
			local supposed = UNKNOWN_OF_FILE[key]
			return supposed and (host.supposing('file') and supposed or type(supposed) == 'number' and 1 or '')
		end,
	}) or nil
end

function getters.fileExists(object)
	return object.file and true
end

function getters.protectionLevels()
	return {}
end

function getters.cascadingProtection()
	return { restrictions = {}, sources = {} }
end

function getters.categories()
	return host.supposing('categories') and { 'Qzxv' } or {}
end

function methods:getContent()
	state_of(self)
	return self.content or nil
end

function methods:inNamespace(namespace)
	return state_of(self).namespace == number_of('inNamespace', 1, namespace)
end

function methods:inNamespaces(...)
	for _, namespace in ipairs({ ... }) do
		if methods.inNamespace(self, namespace) then
			return true
		end
	end
	return false
end

function methods:hasSubjectNamespace(namespace)
	return namespace_of(state_of(self)).subject == namespaces[number_of('hasSubjectNamespace', 1, namespace)].subject
end

function methods:isSubpageOf(other)
	return self.interwiki == other.interwiki
		and self.namespace == other.namespace
		and string.sub(self.text, 1, #other.text + 1) == other.text .. '/'
end

function methods:subPageTitle(text)
	return title.makeTitle(self.namespace, self.text .. '/' .. text)
end

function methods:partialUrl()
	return urls.encode(self.text, 'WIKI')
end

methods.localUrl, methods.fullUrl = urls.local_url, urls.full_url

function methods:canonicalUrl(query)
	return urls.full_url(self, query, 'canonical')
end

return title
