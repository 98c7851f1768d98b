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

local function refuse_writing()
	error('table from mw.loadData is read-only', 2)
end

local function indexes_of_view(view)
	return objects.next_index, view, 0
end

local function pairs_of_view(view)
	local _ = view[1] -- Reading fills it.
	local members, data = metatable_of(view).__index, metatable_of(view).data
	return function(_, earlier)
		local key = next(data, earlier)
		return key, members[key]
	end, view, nil
end

-- A view is an empty table whose metatable leads to the data, so Lua reads through it without calling a function.
local is_view, spoilt = setmetatable({}, { __mode = 'k' }), {}
objects.is_view = is_view

-- This is what getmetatable shows of any view. Modules look at it to tell data from other tables.
local shown_metatable = setmetatable({}, {
	__index = { mw_loadData = true, __pairs = pairs_of_view, __ipairs = indexes_of_view },
	__newindex = refuse_writing,
	__metatable = false,
})
is_view[shown_metatable] = true

local new_view

-- A view is filled when it is first read, since most of a large module's tables never are.
local function fill(view, key)
	local metatable = metatable_of(view)
	local members, views = {}, metatable.views
	for name, value in next, metatable.data do
		local kind = type(value)
		if kind == 'function' or type(name) == 'table' or type(name) == 'function' then
			error('data for mw.loadData contains what is not plain data', 0)
		end
		members[name] = kind == 'table' and (views[value] or new_view(value, views)) or value
	end
	metatable.__index = members
	return members[key]
end

function new_view(data, views)
	local view = setmetatable({}, {
		__index = fill,
		__newindex = refuse_writing,
		__pairs = pairs_of_view,
		__ipairs = indexes_of_view,
		__metatable = shown_metatable,
		data = data,
		views = views,
	})
	views[data], is_view[view] = view, true
	return view
end

-- Returns a read-only view of plain data, which calls can share.
function objects.view(data)
	return new_view(data, {})
end

-- rawset and table.insert get past a metatable, so they report the views that they write to.
function objects.spoil(view)
	spoilt[view] = true
end

function objects.rawset(target, key, value)
	if is_view[target] then
		spoilt[target] = true
	end
	return rawset(target, key, value)
end

-- Empties those views again, so that no other call sees what was written.
function objects.clean_views()
	for view in next, spoilt do
		for key in next, view do
			rawset(view, key, nil)
		end
		spoilt[view] = nil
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
