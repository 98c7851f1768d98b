-- Loading the wiki's modules: require, package, and the data that calls share.

local checks, host, running, objects = import('checks'), import('host'), import('running'), import('objects')
local views = import('views')
local type, next, setfenv, getfenv, pcall, metatable_of = type, next, setfenv, getfenv, pcall, debug.getmetatable

local BYTECODE = 27 -- its first byte. It could break out of the sandbox

local modules = {}

-- A function, a syntax error, or false if there is no such module.
local chunks = running.memo(function(title)
	local source = host.compute('source', title)
	if not source or string.byte(source) == BYTECODE then
		return false
	end
	local chunk, problem = loadstring(source, '=' .. title)
	return chunk or problem
end)

local function strict()
	local globals = running.call.globals
	local metatable = getmetatable(globals) or {}
	function metatable.__index(_, name)
		if name ~= 'arg' then
			error("variable '" .. checks.written(name) .. "' is not declared", 2)
		end
	end
	function metatable.__newindex(_, name, value)
		if name ~= 'arg' then
			error("assign to undeclared variable '" .. checks.written(name) .. "'", 2)
		end
		rawset(globals, name, value)
	end
	setmetatable(globals, metatable)
end

local BUILT_IN = {
	strict = strict,
	bit32 = objects.copier(import('bit32')),
	ustring = objects.copier(import('ustring')),
	libraryUtil = objects.copier({
		checkType = checks.checkType,
		checkTypeMulti = checks.checkTypeMulti,
		checkTypeForIndex = checks.checkTypeForIndex,
		checkTypeForNamedArg = checks.checkTypeForNamedArg,
		makeCheckSelfFunction = checks.makeCheckSelfFunction,
	}),
}
-- Scribunto's own libraries can be required by name too.
for name in string.gmatch('ustring text html title language uri site message hash svg wikibase', '%S+') do
	BUILT_IN['mw.' .. name] = function()
		return running.call.globals.mw[name]
	end
end
local STANDARD = { _G = true, string = true, table = true, math = true, os = true, debug = true, package = true, mw = true }

-- A module is compiled once. It may be running in an outer call, whose globals it must get back.
local function run_chunk(chunk, ...)
	local outer = getfenv(chunk)
	local ok, result = pcall(setfenv(chunk, running.call.globals), ...)
	setfenv(chunk, outer)
	if not running.unless_stopped(ok, result) then
		error(result, 0)
	end
	return result
end

local function chunk_of(title)
	local chunk, sources = chunks[title], running.call.sources
	sources[#sources + 1] = chunk and title or nil
	if type(chunk) == 'string' then
		error(chunk, 0)
	end
	return chunk
end

function modules.run(title, ...)
	return run_chunk(chunk_of(title) or error("module '" .. title .. "' not found", 0), ...)
end

local function find_loader(name)
	local chunk = not BUILT_IN[name] and chunk_of(name)
	return BUILT_IN[name] or chunk and function(...)
		return run_chunk(chunk, ...)
	end or nil
end

local LOADING = {}

function modules.require(name)
	name = checks.text('require', 1, name)
	local call = running.call
	local loaded = call.loaded
	if loaded[name] then
		return loaded[name]
	elseif STANDARD[name] then
		return rawget(call.globals, name)
	end
	local loading = call[LOADING] or {}
	call[LOADING] = loading
	local loader = call.preload and call.preload[name] or find_loader(name)
	if not loader then
		error("module '" .. name .. "' not found", 0)
	elseif loading[name] then
		error("loop or previous error loading module '" .. name .. "'", 2)
	end
	loading[name] = true
	local result = loader(name)
	loading[name] = nil
	if result ~= nil or loaded[name] == nil then
		loaded[name] = result == nil or result
	end
	return loaded[name]
end

local function preloads()
	local call = running.call
	call.preload = call.preload or {}
	return call.preload
end

modules.package = objects.copier({
	seeall = function(module)
		local metatable = getmetatable(module) or {}
		metatable.__index = running.call.globals
		setmetatable(module, metatable)
	end,
}, {
	preload = preloads,
	loaded = function()
		local call = running.call
		for name in next, STANDARD do
			call.loaded[name] = rawget(call.globals, name)
		end
		return call.loaded
	end,
	loaders = function()
		local function find_preloaded(name)
			return preloads()[name]
		end
		return { find_preloaded, function(name)
			return find_loader(checks.text('require', 1, name))
		end }
	end,
})

local function check_plain(data, seen)
	if metatable_of(data) then
		error('data for mw.loadData contains a table with a metatable', 0)
	end
	seen[data] = true
	for key, value in next, data do
		local key_kind, kind = type(key), type(value)
		if key_kind == 'table' then
			error('data for mw.loadData contains a table as a key', 0)
		elseif kind == 'function' or key_kind == 'function' then
			error("data for mw.loadData contains unsupported data type 'function'", 0)
		elseif kind == 'table' and not seen[value] then
			check_plain(value, seen)
		end
	end
end

local stored = {}

-- This is the work of a call of its own. Python chooses the key, and decides when what is stored is out of date.
function modules.store_data(title, kind, key)
	local data
	if kind == 'json' then
		data = host.ask('json_page', title)
		if type(data) ~= 'table' then
			error("bad argument #1 to 'mw.loadJsonData' ('" .. title .. "' is not a valid JSON page)", 0)
		end
	else
		data = modules.run(title, title)
		if type(data) ~= 'table' then
			error(title .. ' returned ' .. type(data) .. ', table expected', 0)
		end
	end
	-- A module that is loaded anew for each page is checked whole only once. Its view checks what is then read.
	if not stored[key] then
		check_plain(data, {})
	end
	stored[key] = views.of(data)
	return ''
end

local function is_same(a, b, compared)
	if type(a) ~= 'table' or type(b) ~= 'table' then
		return a == b
	elseif compared[a] == b then
		return true
	end
	compared[a] = b
	for _, side in ipairs({ a, b }) do
		for key in objects.pairs(side) do
			if not is_same(a[key], b[key], compared) then
				return false
			end
		end
	end
	return true
end

function modules.is_same_data(key, other_key)
	return is_same(stored[key], stored[other_key], {})
end

local function data_loader(name, kind)
	return function(title)
		checks.checkType(name, 1, title, 'string')
		local sources = running.call.sources
		local key, titles = host.ask('load_data', title, kind)
		sources[#sources + 1] = titles
		return stored[key]
	end
end

modules.loadData = data_loader('mw.loadData', 'lua')
modules.loadJsonData = data_loader('mw.loadJsonData', 'json')

return modules
