-- mw.language

local checks, host, running, objects = import('checks'), import('host'), import('running'), import('objects')
local ustring = import('ustring')
local ask, checkType, find = host.ask, checks.checkType, string.find

local INTERVALS = {
	{ 'millennia', 31556952000 }, { 'centuries', 3155695200 }, { 'decades', 315569520 }, { 'years', 31556952 },
	{ 'weeks', 604800 }, { 'days', 86400 }, { 'hours', 3600 }, { 'minutes', 60 }, { 'seconds', 1 },
}
local ARROWS = { left = '←', right = '→', up = '↑', down = '↓' }

local language, methods = { FALLBACK_MESSAGES = 'FALLBACK_MESSAGES', FALLBACK_STRICT = 'FALLBACK_STRICT' }, {}
local new_object = objects.class({}, methods)
local known_facts = host.facts('language')

local function facts(code)
	return known_facts[code]
end

local known_names = {}
for _, scope in ipairs({ 'all', 'mw' }) do
	known_names[scope] = running.memo(function(code)
		return (host.compute('language_names', code, scope))
	end)
end

local function names(code, scope)
	return known_names[scope][not code and '' or facts(code).is_supported and code or 'en']
end

function language.fetchLanguageName(code, written_in)
	checkType('fetchLanguageName', 1, code, 'string')
	checkType('fetchLanguageName', 2, written_in, 'string', true)
	return names(written_in, 'all')[string.lower(code)] or ''
end

function language.fetchLanguageNames(written_in, scope)
	checkType('fetchLanguageNames', 1, written_in, 'string', true)
	return objects.flat_copy(names(written_in, scope == 'all' and 'all' or 'mw'))
end

function language.isValidCode(code)
	checkType('isValidCode', 1, code, 'string')
	return #code > 0 and #code <= 128 and not find(code, '[%z\1-\31:/\\&<>\'"#%[%]|{}]')
end

function language.isValidBuiltInCode(code)
	checkType('isValidBuiltInCode', 1, code, 'string')
	return find(code, '^[a-z0-9-][a-z0-9-]+$') ~= nil
end

function language.isSupportedLanguage(code)
	return language.isValidBuiltInCode(code) and facts(code).is_supported
end

function language.isKnownLanguageTag(code)
	return language.isValidBuiltInCode(code) and names('en', 'all')[code] ~= nil
end

function language.getFallbacksFor(code, mode)
	checkType('getFallbacksFor', 1, code, 'string')
	if code == 'en' or not language.isValidBuiltInCode(code) then
		return {}
	end
	local chain = objects.flat_copy(facts(code).fallbacks)
	if mode ~= language.FALLBACK_STRICT and chain[#chain] ~= 'en' then
		chain[#chain + 1] = 'en'
	end
	return chain
end

function language.new(code)
	if code == nil then
		error('too few arguments to mw.language.new()', 2)
	end
	return new_object({ code = code })
end

function language.getContentLanguage()
	return new_object({ code = host.site.language })
end

local function code_of(object)
	local code = type(object) == 'table' and object.code
	if type(code) ~= 'string' then
		error('invalid language object; call its methods with a colon', 3)
	elseif code ~= host.site.language and not language.isValidCode(code) then
		error("language code '" .. code .. "' is invalid", 3)
	end
	return code
end

function methods:getCode()
	return self.code
end

function methods:toBcp47Code()
	return ask('bcp47', code_of(self))
end

function methods:getFallbackLanguages(mode)
	return language.getFallbacksFor(self.code, mode)
end

function methods:getDir()
	return ask('direction', code_of(self))
end

function methods:isRTL()
	return methods.getDir(self) == 'rtl'
end

function methods:getDirMark(is_opposite)
	return methods.isRTL(self) == not is_opposite and '\226\128\143' or '\226\128\142'
end

function methods:getDirMarkEntity(is_opposite)
	return methods.isRTL(self) == not is_opposite and '&rlm;' or '&lrm;'
end

function methods:getArrow(direction)
	direction = direction or 'forwards'
	return ARROWS[direction] or methods.isRTL(self) == (direction == 'forwards') and ARROWS.left or ARROWS.right
end

function methods:lc(text)
	code_of(self)
	return ustring.lower(text)
end

function methods:uc(text)
	code_of(self)
	return ustring.upper(text)
end
methods.caseFold = methods.uc

local function first_and_rest(name, text)
	return string.match(checks.text(name, 1, text), '^(.?[\128-\191]*)(.*)')
end

function methods:lcfirst(text)
	local first, rest = first_and_rest('lcfirst', text)
	return methods.lc(self, first) .. rest
end

function methods:ucfirst(text)
	local code, first, rest = code_of(self), first_and_rest('ucfirst', text)
	return (#first < 2 and first ~= 'i' and string.upper(first) or ask('capitalised', code, first)) .. rest
end

function methods:formatNum(number, options)
	local code = code_of(self)
	checkType('formatNum', 1, number, 'number')
	checkType('formatNum', 2, options, 'table', true)
	if number - number ~= 0 then
		checks.refuse('formatNum', 1, number ~= number and 'NaN' or 'infinite')
	end
	local written = number % 1 == 0 and math.abs(number) < 2 ^ 63 and string.format('%.0f', number) or number .. ''
	return ask('format_number', code, written, not (options and options.noCommafy))
end

function methods:parseFormattedNumber(text)
	local code = code_of(self)
	if type(text) ~= 'string' then
		return type(text) == 'number' and text or nil
	end
	return tonumber(ask('plain_number', code, text))
end

function methods:formatDate(pattern, moment)
	local code = code_of(self)
	checkType('formatDate', 1, pattern, 'string')
	checkType('formatDate', 2, moment, 'string', true)
	return ask('format_date', code, pattern, moment or '')
end

local function forms_of(name, ...)
	local forms = {}
	for index, form in objects.ipairs(type((...)) == 'table' and ... or { ... }) do
		forms[index] = checks.text(name, index + 1, form)
	end
	return forms
end

function methods:convertPlural(number, ...)
	local code = code_of(self)
	checkType('convertPlural', 1, number, 'number')
	return ask('plural', code, number .. '', unpack(forms_of('convertPlural', ...)))
end
methods.plural = methods.convertPlural

function methods:convertGrammar(word, case)
	return ask('grammar', code_of(self), checks.text('convertGrammar', 2, case), checks.text('convertGrammar', 1, word))
end

function methods:grammar(case, word)
	return methods.convertGrammar(self, word, case)
end

function methods:gender(gender, ...)
	code_of(self)
	local forms = forms_of('gender', ...)
	return forms[gender == 'male' and 1 or gender == 'female' and 2 or 3] or forms[1] or ''
end

function methods:getDurationIntervals(seconds, chosen)
	code_of(self)
	checkType('getDurationIntervals', 1, seconds, 'number')
	local is_chosen, found, smallest = {}, {}, nil
	for _, name in objects.pairs(chosen or {}) do
		is_chosen[name] = true
	end
	for _, interval in ipairs(INTERVALS) do
		local name, size = interval[1], interval[2]
		if is_chosen[name] or not next(is_chosen) and name ~= 'weeks' then
			found[name] = seconds >= size and math.floor(seconds / size) or nil
			seconds, smallest = seconds % size, name
		end
	end
	if smallest and not next(found) then
		found[smallest] = 0
	end
	return found
end

function methods:formatDuration(seconds, chosen)
	local code, counts, parts = code_of(self), methods.getDurationIntervals(self, seconds, chosen), {}
	local function word(key)
		return ask('message', key, code, false)
	end
	for _, interval in ipairs(INTERVALS) do
		local count = counts[interval[1]]
		if count then
			local written = string.gsub(word('duration-' .. interval[1]), '{{[^{}|]*|([^{}]*)}}', function(forms)
				local each = {}
				for form in string.gmatch(forms .. '|', '([^|]*)|') do
					each[#each + 1] = form
				end
				return methods.convertPlural(self, count, each)
			end)
			parts[#parts + 1] = string.gsub(written, '%$1', methods.formatNum(self, count))
		end
	end
	local last = table.remove(parts) or ''
	return parts[1] and table.concat(parts, word('comma-separator')) .. word('and') .. word('word-separator') .. last or last
end

return language
