-- Read-only views of the data from mw.loadData, which all calls share.
--
-- A view is an empty table whose metatable leads to the data, so Lua reads through it without calling a function.

local objects = import('objects')
local type, next, rawset, metatable_of, set_metatable = type, next, rawset, debug.getmetatable, debug.setmetatable

local is_view, spoilt = setmetatable({}, { __mode = 'k' }), {}
local views = { is_view = is_view }

local function refuse_writing()
	error('table from mw.loadData is read-only', 2)
end

local function indexes_of_view(view)
	return objects.next_index, view, 0
end

local function pairs_of_view(view)
	local _ = view[views] -- Reading any key makes the view ready.
	local data = metatable_of(view).__index
	return function(_, earlier)
		return next(data, earlier)
	end, view, nil
end

-- This is what getmetatable shows of any view. Modules look at it to tell data from other tables.
local shown_metatable = setmetatable({}, {
	__index = { mw_loadData = true, __pairs = pairs_of_view, __ipairs = indexes_of_view },
	__newindex = refuse_writing,
	__metatable = false,
})
is_view[shown_metatable] = true

local function new_metatable(index)
	return {
		__index = index,
		__newindex = refuse_writing,
		__pairs = pairs_of_view,
		__ipairs = indexes_of_view,
		__metatable = shown_metatable,
	}
end

-- Returns a view of plain data, which nothing else may hold from now on.
function views.of(root)
	local view_of, data_of, unread = {}, {}, nil

	local function new_view(data)
		local view = setmetatable({}, unread)
		view_of[data], data_of[view], is_view[view] = view, data, true
		return view
	end

	-- The tables inside a table are replaced by views only when it is first read, since most never are.
	unread = new_metatable(function(view, key)
		local data = data_of[view]
		if is_view[data] then -- It belongs to another module's data, and must not be changed below.
			error('data for mw.loadData contains a table with a metatable', 0)
		end
		for name, value in next, data do
			local kind, name_kind = type(value), type(name)
			if kind == 'function' or name_kind == 'table' or name_kind == 'function' then
				error('data for mw.loadData contains what is not plain data', 0)
			elseif kind == 'table' and not data_of[value] then
				data[name] = view_of[value] or new_view(value)
			end
		end
		set_metatable(data, nil)
		set_metatable(view, new_metatable(data))
		return data[key]
	end)
	return new_view(root)
end

-- rawset and table.insert get past a metatable, so they report the views that they write to.
function views.spoil(view)
	spoilt[view] = true
end

function views.rawset(target, key, value)
	if is_view[target] then
		spoilt[target] = true
	end
	return rawset(target, key, value)
end

-- Empties those views again, so that no other call sees what was written.
function views.clean()
	for view in next, spoilt do
		for key in next, view do
			rawset(view, key, nil)
		end
		spoilt[view] = nil
	end
end

return views
