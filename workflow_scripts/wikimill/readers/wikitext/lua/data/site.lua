-- mw.site

local checks, host, running, objects = import('checks'), import('host'), import('running'), import('objects')

local namespaces, numbers = host.site.namespaces, host.facts('namespace_number')
local interwikis = host.facts('interwikis')

for number, namespace in pairs(namespaces) do
	namespace.subject = number < 0 and namespace or namespaces[number - number % 2]
	if number >= 0 then
		namespace.talk = namespaces[number - number % 2 + 1]
		namespace.associated = namespace.isTalk and namespace.subject or namespace.talk
	end
end

local site = {}

-- The shared table of a namespace, by its number or any of its names.
function site.namespace(key)
	if type(key) == 'string' then
		key = numbers[key]
	end
	return namespaces[key]
end

-- The running call's own copy of it.
local function copy_of(namespace)
	local call = running.call
	if namespace and not call[namespace] then
		local copy = objects.flat_copy(namespace)
		call[namespace], copy.aliases = copy, objects.flat_copy(namespace.aliases)
		copy.subject, copy.talk, copy.associated = copy_of(copy.subject), copy_of(copy.talk), copy_of(copy.associated)
	end
	return call[namespace]
end

local function namespaces_that(quality)
	return function()
		local found = {}
		for number, namespace in pairs(namespaces) do
			found[number] = (not quality or namespace[quality]) and copy_of(namespace) or nil
		end
		return found
	end
end

local all_namespaces = namespaces_that()
local lazy_namespaces = objects.class({
	__index = function(_, key)
		return copy_of(site.namespace(key))
	end,
	__pairs = function()
		return pairs(all_namespaces())
	end,
	__ipairs = function()
		return ipairs(all_namespaces())
	end,
})

-- A dump does not hold these numbers. See unknowns.py.
local function unknown_count()
	return host.supposing('statistics') and 1739 or 0
end

local counts = {}
for name in string.gmatch('pages articles files edits users activeUsers admins', '%S+') do
	counts[name] = unknown_count
end

site.interwikis = function()
	return interwikis['']
end

local interwiki_copiers = running.memo(function(filter)
	local copiers = {}
	for prefix, interwiki in next, site.interwikis() do
		if filter == 'all' or interwiki.isLocal == (filter == 'local') then
			copiers[prefix] = objects.copier(interwiki)
		end
	end
	return copiers
end)

site.copy = objects.copier({
	currentVersion = '1.43.0',
	scriptPath = '/w',
	stylePath = '/w/skins',
	server = host.site.server,
	siteName = host.site.name,
	wikiId = host.site.id,
	interwikiMap = function(filter)
		checks.checkType('interwikiMap', 1, filter, 'string', true)
		if filter and filter ~= 'local' and filter ~= '!local' then
			checks.refuse('interwikiMap', 1, "unknown filter '" .. filter .. "'")
		end
		local found = {}
		for prefix, copy in next, interwiki_copiers[filter or 'all'] do
			found[prefix] = copy()
		end
		return found
	end,
}, {
	namespaces = function()
		return lazy_namespaces({})
	end,
	contentNamespaces = namespaces_that('isContent'),
	subjectNamespaces = namespaces_that('isSubject'),
	talkNamespaces = namespaces_that('isTalk'),
	stats = objects.copier({
		pagesInNamespace = unknown_count,
		usersInGroup = unknown_count,
		pagesInCategory = function(_, which)
			local count = unknown_count()
			return which == '*' and { all = count, subcats = count, files = count, pages = count } or count
		end,
	}, counts),
})

return site
