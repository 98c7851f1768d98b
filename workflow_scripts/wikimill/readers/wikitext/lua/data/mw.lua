-- The `mw` table.

local checks, modules, objects = import('checks'), import('modules'), import('objects')
local language, outside = import('language'), import('outside')
local copier = objects.copier

local function nothing() end

local function sorted_keys(value)
	local keys = {}
	for key in objects.pairs(value) do
		keys[#keys + 1] = key
	end
	table.sort(keys, function(a, b)
		if type(a) ~= type(b) then
			return type(a) < type(b)
		end
		return (type(a) == 'number' or type(a) == 'string') and a < b
	end)
	return keys
end

local function dumped(value, indent, names)
	if type(value) == 'string' then
		return string.format('%q', value)
	elseif type(value) ~= 'table' or names[value] then
		return names[value] or checks.written(value)
	end
	names.count = names.count + 1
	names[value] = 'table#' .. names.count
	local lines, inner, listed = { names[value] .. ' {' }, indent .. '  ', {}
	for index, member in objects.ipairs(value) do
		listed[index] = true
		lines[#lines + 1] = inner .. dumped(member, inner, names) .. ','
	end
	for _, key in ipairs(sorted_keys(value)) do
		if not listed[key] then
			lines[#lines + 1] = inner .. '[' .. dumped(key, inner, names) .. '] = ' .. dumped(value[key], inner, names) .. ','
		end
	end
	return table.concat(lines, '\n') .. '\n' .. indent .. '}'
end

return copier({
	addWarning = function(text)
		checks.checkType('addWarning', 1, text, 'string')
	end,
	allToString = function(...)
		local parts = { ... }
		for index = 1, select('#', ...) do
			parts[index] = checks.written(parts[index])
		end
		return table.concat(parts, '\t')
	end,
	clone = objects.clone,
	dumpObject = function(value)
		return dumped(value, '', { count = 0 })
	end,
	getContentLanguage = language.getContentLanguage,
	getCurrentFrame = import('frames'),
	getLanguage = language.new,
	incrementExpensiveFunctionCount = nothing,
	isSubsting = function()
		return false
	end,
	loadData = modules.loadData,
	loadJsonData = modules.loadJsonData,
	log = nothing,
	logObject = nothing,
}, {
	ext = outside.ext,
	hash = copier(import('hash')),
	html = copier(import('html')),
	language = copier(language),
	message = copier(import('message')),
	site = import('site').copy,
	svg = copier(import('svg')),
	text = copier(import('text')),
	title = copier(import('title')),
	uri = copier(import('uri')),
	ustring = copier(import('ustring')),
	wikibase = outside.wikibase,
})
