-- Wikidata, Commons and extensions. A dump holds none of their data, so they answer that nothing is known.

local checks, host, objects, frames = import('checks'), import('host'), import('objects'), import('frames')

local function answering(make)
	return function()
		host.ask('lacks_wikidata')
		return make()
	end
end

local wikibase = {
	getGlobalSiteId = function()
		return host.site.id
	end,
	isValidEntityId = function(id)
		checks.checkType('isValidEntityId', 1, id, 'string')
		return (string.find(id, '^[QPLMqplm][1-9]%d*$') or string.find(id, '^L[1-9]%d*%-[FS][1-9]%d*$')) ~= nil
	end,
}

local function answer(names, make)
	for name in string.gmatch(names, '%S+') do
		wikibase[name] = answering(make)
	end
end

answer(
	[[getEntity getEntityObject getEntityIdForCurrentPage getEntityIdForTitle getEntityUrl getLabel label
	getLabelWithLang getLabelByLang getDescription description getDescriptionWithLang getDescriptionByLang
	getSitelink sitelink resolvePropertyId getReferencedEntityId getPropertyOrder]],
	function()
		return nil
	end
)
answer('getBestStatements getAllStatements getBadges orderProperties', function()
	return {}
end)
answer('renderSnak renderSnaks formatValue formatValues', function()
	return ''
end)
answer('entityExists', function()
	return false
end)

local function nothing()
	return nil
end

local function expr(expression)
	local result = frames():callParserFunction('#expr', checks.text('expr', 1, expression))
	return string.find(result, 'class="error"', 1, true) and error(string.gsub(result, '<[^<>]*>', ''), 2) or result
end

return {
	wikibase = objects.copier(wikibase),
	ext = objects.copier({}, {
		data = objects.copier({
			get = answering(function()
				return false
			end),
		}),
		ParserFunctions = objects.copier({ expr = expr }),
		TitleBlacklist = objects.copier({ test = nothing }),
		FlaggedRevs = objects.copier({ getStabilitySettings = nothing }),
	}),
}
