-- Ways to hand a module shared tables, cheaply, so that nothing it does to them outlives its call.

local meter = import('meter')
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
		local call = meter.call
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

local view

local function read(viewer, key)
	local call = meter.call
	local source = call.hidden[viewer]
	local value = source.data[key]
	if type(value) == 'table' then
		return source.views[value] or view(value, source.views)
	end
	return value
end

local function next_in_view(viewer, key)
	local value
	local source = meter.call.hidden[viewer]
	key, value = next(source.data, key)
	if type(value) == 'table' then
		value = source.views[value] or view(value, source.views)
	end
	return key, value
end

function objects.next_index(sequence, index)
	local value = sequence[index + 1]
	if value ~= nil then
		return index + 1, value
	end
end
local next_index = objects.next_index

local new_view = objects.class({
	mw_loadData = true,
	__index = read,
	__newindex = function()
		error('table from mw.loadData is read-only', 2)
	end,
	__pairs = function(viewer)
		return next_in_view, viewer, nil
	end,
	__ipairs = function(viewer)
		return next_index, viewer, 0
	end,
})

-- A read-only view of plain data. `views` has those made so far of the tables in it.
function view(data, views)
	views = views or {}
	local viewer = new_view({}, { data = data, views = views })
	local metatable = metatable_of(viewer)
	metatable.__metatable, views[data] = metatable, viewer
	return viewer
end
objects.view = view

function objects.pairs(value)
	local metatable = metatable_of(value)
	local custom = metatable and rawget(metatable, '__pairs')
	if custom then
		local step, state, first = custom(value)
		return step, state, first
	elseif type(value) ~= 'table' then
		error("bad argument #1 to 'pairs' (table expected, got " .. type(value) .. ')', 2)
	end
	return next, value, nil
end

local next_in_sequence = ipairs({})

function objects.ipairs(value)
	local metatable = metatable_of(value)
	local custom = metatable and rawget(metatable, '__ipairs')
	if custom then
		local step, state, first = custom(value)
		return step, state, first
	elseif type(value) ~= 'table' then
		error("bad argument #1 to 'ipairs' (table expected, got " .. type(value) .. ')', 2)
	end
	return next_in_sequence, value, 0
end

local function clone(value, copies)
	if type(value) ~= 'table' or copies[value] then
		return copies[value] or value
	end
	local copy, metatable, hidden = {}, getmetatable(value), meter.call.hidden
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
