-- The sandbox, and the two ways into it. Each call gets globals of its own, which hold only what is listed here.

local checks, running, modules, objects = import('checks'), import('running'), import('modules'), import('objects')
local standard, strings, current_frame, views = import('standard'), import('strings'), import('frames'), import('views')
local type, pcall, getmetatable, unless_stopped = type, pcall, getmetatable, running.unless_stopped

-- Our own files never call a string's methods, so these are for modules alone.
strings.ulower, strings.uupper = import('ustring').lower, import('ustring').upper
getmetatable('').__index = strings

local function protected_call(...)
	return unless_stopped(pcall(...))
end

-- Lua's own would run the handler inside the hook, where the watchdog cannot reach.
local function handled(handler, ok, ...)
	if ok then
		return true, ...
	end
	return false, (select(2, protected_call(handler, ...)))
end

local function call_with_handler(work, handler)
	return handled(handler, protected_call(work))
end

local function metatable_of_table(value)
	return type(value) == 'table' and getmetatable(value) or nil
end

local new_string, new_table = objects.copier(strings), objects.copier(standard.table)
local new_math, new_os = objects.copier(standard.math), objects.copier(standard.os)
local new_debug = objects.copier({
	traceback = function(message)
		return (message and checks.written(message) .. '\n' or '') .. 'stack traceback:'
	end,
})
local new_mw, new_package = import('mw'), modules.package

local function new_call(namespace, fills_cache)
	views.clean()
	local globals = {
		_VERSION = _VERSION,
		assert = assert,
		error = error,
		getmetatable = metatable_of_table,
		ipairs = objects.ipairs,
		next = next,
		pairs = objects.pairs,
		pcall = protected_call,
		rawequal = rawequal,
		rawget = rawget,
		rawset = views.rawset,
		require = modules.require,
		select = select,
		setmetatable = setmetatable,
		tonumber = tonumber,
		tostring = checks.tostring,
		type = type,
		unpack = standard.unpack,
		xpcall = call_with_handler,
		debug = new_debug(),
		math = new_math(),
		mw = new_mw(),
		os = new_os(),
		package = new_package(),
		string = new_string(),
		table = new_table(),
	}
	globals._G = globals
	return {
		globals = globals,
		namespace = namespace, -- Asking for it does not tie a call to its page, so Python need not know.
		fills_cache = fills_cache,
		loaded = {}, -- modules, by name
		hidden = {}, -- the state of objects
		sources = {}, -- the titles of the modules and templates that it has used
		-- What ustring.lua has worked out.
		is_ascii = {},
		spelled = {},
	}
end

local function invoke(title, name)
	local exports = modules.run(title)
	if type(exports) ~= 'table' then
		error(title .. ' returned ' .. type(exports) .. ', not a table of functions', 0)
	end
	local work = exports[name]
	if type(work) ~= 'function' then
		error(title .. " has no function '" .. name .. "'", 0)
	end
	local results = { work(current_frame()) }
	local count = 0
	for index, result in ipairs(results) do
		count, results[index] = index, checks.written(result)
	end
	return table.concat(results, '', 1, count)
end

return {
	install_hook = running.install_hook,
	is_same_data = modules.is_same_data,
	invoke = function(namespace, title, name)
		return running.run(new_call(namespace, false), invoke, title, name)
	end,
	load_data = function(namespace, title, kind, key)
		return running.run(new_call(namespace, true), modules.store_data, title, kind, key)
	end,
}
