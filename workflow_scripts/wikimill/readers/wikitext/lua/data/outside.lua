-- Wikidata, Commons and extensions, whose data no dump holds.
--
-- A call first gets empty answers of the right shape. It is then run again with supposed answers, only to see which
-- of its words depend on them: see unknowns.py. No supposed value ever reaches a page.

local checks, host, objects, frames = import('checks'), import('host'), import('objects'), import('frames')

local ITEM, NUMBER, WORD = 'Q1739', 1739, 'Qzxv'
-- These are the datatype and the type of a statement's value in each supposition.
local SHAPES = { { 'string', 'string' }, { 'wikibase-item', 'wikibase-entityid' }, { 'quantity', 'quantity' } }
local AS_TEXT = 1

local function answering(make_empty, make_supposed)
	return function(...)
		local supposition = host.supposing('Wikidata')
		if supposition then
			return make_supposed(supposition, ...)
		end
		return make_empty()
	end
end

local function constant(...)
	local values = { ... }
	return function()
		return values[1], values[2]
	end
end

local function list()
	return {}
end

local function statements(supposition, property)
	host.supposing('values')
	local datatype, kind, value = SHAPES[supposition][1], SHAPES[supposition][2], WORD
	if supposition ~= AS_TEXT then
		value = { id = ITEM, ['numeric-id'] = NUMBER, ['entity-type'] = 'item', text = WORD, language = host.site.language }
		value.amount, value.unit, value.latitude, value.longitude = '+' .. NUMBER, '1', 17, 39
		value.time, value.precision, value.calendarmodel = '+1739-01-17T00:00:00Z', 11, 'Q1985727'
	end
	local snak = { snaktype = 'value', property = property, datatype = datatype, datavalue = { type = kind, value = value } }
	return { { id = ITEM .. '$1', type = 'statement', rank = 'normal', mainsnak = snak } }
end

-- Returns a table that holds `make(key)` under any key, and shows one key to `pairs`.
local function with_any_key(key, make)
	return setmetatable({}, {
		__pairs = function()
			return next, { [key] = make(key) }, nil
		end,
		__index = function(_, other)
			return type(other) == 'string' and make(other) or nil
		end,
	})
end

local function term(language)
	return { language = language, value = WORD }
end

local function entity(supposition)
	local function of_property(property)
		return statements(supposition, property)
	end
	local function method(_, property)
		return of_property(property)
	end
	local function formatted()
		return { value = WORD, label = WORD }
	end
	return {
		id = ITEM,
		type = 'item',
		schemaVersion = 2,
		claims = with_any_key('P1', of_property),
		labels = with_any_key(host.site.language, term),
		descriptions = with_any_key(host.site.language, term),
		aliases = {},
		sitelinks = with_any_key(host.site.id, function(site)
			return { site = site, title = WORD, badges = {} }
		end),
		getId = constant(ITEM),
		getLabel = constant(WORD),
		getDescription = constant(WORD),
		getSitelink = constant(WORD),
		getLabelWithLang = constant(WORD, host.site.language),
		getDescriptionWithLang = constant(WORD, host.site.language),
		getBestStatements = method,
		getAllStatements = method,
		getProperties = function()
			return { 'P1' }
		end,
		formatPropertyValues = formatted,
		formatStatements = formatted,
	}
end

local wikibase = {
	getGlobalSiteId = constant(host.site.id),
	isValidEntityId = function(id)
		checks.checkType('isValidEntityId', 1, id, 'string')
		return (string.find(id, '^[QPLMqplm][1-9]%d*$') or string.find(id, '^L[1-9]%d*%-[FS][1-9]%d*$')) ~= nil
	end,
	orderProperties = objects.flat_copy,
}

local function answer(names, make_empty, make_supposed)
	for name in string.gmatch(names, '%S+') do
		wikibase[name] = answering(make_empty, make_supposed)
	end
end

local function nothing()
	return nil
end

answer('getEntity getEntityObject', nothing, entity)
answer('getEntityIdForCurrentPage getEntityIdForTitle getReferencedEntityId', nothing, constant(ITEM))
answer('resolvePropertyId', nothing, constant('P1'))
answer('getEntityUrl', nothing, constant('https://www.wikidata.org/wiki/' .. ITEM))
answer('getLabelWithLang getDescriptionWithLang', nothing, constant(WORD, host.site.language))
answer('getLabel label getLabelByLang getDescription description getDescriptionByLang', nothing, constant(WORD))
answer('getSitelink sitelink', nothing, constant(WORD))
answer('getPropertyOrder', nothing, list)
answer('getBadges', list, list)
answer('getBestStatements getAllStatements', list, function(supposition, _, property)
	return statements(supposition, property)
end)
answer('renderSnak renderSnaks formatValue formatValues', constant(''), constant(WORD))
answer('entityExists', constant(false), constant(true))

local function empty_table()
	return { schema = { fields = {} }, data = {} }
end

local function supposed_table(supposition)
	host.supposing('values')
	local row, fields = {}, {}
	for column = 1, 20 do
		row[column] = supposition == AS_TEXT and WORD or NUMBER
		fields[column] = { name = WORD .. column, type = type(row[column]), title = WORD }
	end
	return { schema = { fields = fields }, data = { row }, description = WORD, sources = WORD }
end

local function expr(expression)
	local result = frames():callParserFunction('#expr', checks.text('expr', 1, expression))
	return string.find(result, 'class="error"', 1, true) and error(string.gsub(result, '<[^<>]*>', ''), 2) or result
end

return {
	wikibase = objects.copier(wikibase),
	ext = objects.copier({}, {
		data = objects.copier({ get = answering(empty_table, supposed_table) }),
		ParserFunctions = objects.copier({ expr = expr }),
		TitleBlacklist = objects.copier({ test = nothing }),
		FlaggedRevs = objects.copier({ getStabilitySettings = nothing }),
	}),
}
