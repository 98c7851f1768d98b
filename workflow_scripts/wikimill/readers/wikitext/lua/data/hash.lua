-- mw.hash

local checks, host = import('checks'), import('host')

return {
	hashValue = function(algorithm, text)
		checks.checkType('hashValue', 1, algorithm, 'string')
		checks.checkType('hashValue', 2, text, 'string')
		return host.ask('hash_value', algorithm, text)
	end,
	listAlgorithms = function()
		return host.ask('hash_names')
	end,
}
