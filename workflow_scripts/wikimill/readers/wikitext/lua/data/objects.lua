-- Ways to hand a module shared tables, cheaply, so that nothing it does to them outlives its call.

local running = import('running')
local type, next, rawget, rawset, setmetatable, metatable_of = type, next, rawget, rawset, setmetatable, debug.getmetatable

local objects = {}

local function pairs_of_copy(copy)
	for key in next, metatable_of(copy).shared do
		rawset(copy, key, copy[key])
	end
	return next, copy, nil
end

-- Gives a function that makes copies of a library. `makers` make those of its members that are tables.
function objects.copier(shared, makers)
	local metatable = { __index = shared, __pairs = pairs_of_copy, __metatable = false, shared = shared }
	if makers then
		for key in next, makers do
			shared[key] = true
		end
		function metatable.__index(copy, key)
			local make, value = makers[key], shared[key]
			if make then
				value = make()
			end
			if value ~= nil then
				rawset(copy, key, value)
			end
			return value
		end
	end
	return function()
		return setmetatable({}, metatable)
	end
end

-- Gives a function that makes an object of a table. Each call has its own copy of the metatable and the methods.
function objects.class(metamethods, methods)
	local copy_methods = methods and objects.copier(methods)
	return function(object, hidden)
		local call = running.call
		local metatable = call[metamethods]
		if not metatable then
			metatable = { __index = methods and copy_methods() }
			for name, metamethod in next, metamethods do
				metatable[name] = metamethod
			end
			call[metamethods] = metatable
		end
		if hidden then
			call.hidden[object] = hidden
		end
		return setmetatable(object, metatable)
	end
end

function objects.next_index(sequence, index)
	local value = sequence[index + 1]
	if value ~= nil then
		return index + 1, value
	end
end

-- Returns `pairs` or `ipairs` as Scribunto has them, which obey a metamethod.
local function iterating(metamethod, native, first)
	local step = native({})
	return function(value)
		local metatable = metatable_of(value)
		if not metatable and value then
			return step, value, first
		end
		local custom = metatable and rawget(metatable, metamethod)
		local custom_step, state, custom_first = (custom or native)(value)
		return custom_step, state, custom_first
	end
end

objects.pairs, objects.ipairs = iterating('__pairs', pairs, nil), iterating('__ipairs', ipairs, 0)

local function clone(value, copies)
	if type(value) ~= 'table' or copies[value] then
		return copies[value] or value
	end
	local copy, metatable, hidden = {}, getmetatable(value), running.call.hidden
	copies[value] = copy
	for key, member in objects.pairs(value) do
		copy[key] = clone(member, copies)
	end
	if type(metatable) == 'table' and not metatable.mw_loadData then
		hidden[copy] = hidden[value]
		setmetatable(copy, clone(metatable, copies))
	end
	return copy
end

function objects.clone(value)
	return clone(value, {})
end

-- A copy of a shared table whose members are plain values.
function objects.flat_copy(shared)
	local copy = {}
	for key, value in next, shared do
		copy[key] = value
	end
	return copy
end

return objects
