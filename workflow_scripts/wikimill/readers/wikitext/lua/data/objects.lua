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

function objects.next_index(sequence, index)
	local value = sequence[index + 1]
	if value ~= nil then
		return index + 1, value
	end
end

local function refuse_writing()
	error('table from mw.loadData is read-only', 2)
end

local function indexes_of_view(view)
	return objects.next_index, view, 0
end

local function pairs_of_view(view)
	return metatable_of(view).step, view, nil
end

-- A read-only view of plain data. `is_table` has all the tables in it, and `views` those seen so far.
local function new_view(data, is_table, views)
	local function read(_, key)
		local value = data[key]
		if is_table[value] then
			return views[value] or new_view(value, is_table, views)
		end
		return value
	end
	local function step(_, earlier)
		local key, value = next(data, earlier)
		if is_table[value] then
			return key, views[value] or new_view(value, is_table, views)
		end
		return key, value
	end
	local metatable = {
		mw_loadData = true,
		step = step,
		__index = read,
		__newindex = refuse_writing,
		__pairs = pairs_of_view,
		__ipairs = indexes_of_view,
		__metatable = false,
	}
	local view = setmetatable({}, metatable)
	metatable.__metatable, views[data] = metatable, view
	return view
end

function objects.view(data, is_table)
	return new_view(data, is_table, {})
end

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
