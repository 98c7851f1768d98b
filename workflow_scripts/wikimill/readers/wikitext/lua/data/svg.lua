-- mw.svg. A drawing gives no words.

local checks, objects, text = import('checks'), import('objects'), import('text')

local methods = {}
local new_drawing = objects.class({}, methods)

function methods:setAttribute(name, value)
	self.attributes[checks.text('setAttribute', 1, name)] = checks.written(value)
	return self
end

function methods:setImgAttribute()
	return self
end

function methods:setContent(content)
	self.content = checks.text('setContent', 1, content)
	return self
end

function methods:toString()
	local written = {}
	for name, value in pairs(self.attributes) do
		written[#written + 1] = ' ' .. name .. '="' .. text.encode(value) .. '"'
	end
	table.sort(written)
	return '<svg' .. table.concat(written) .. '>' .. self.content .. '</svg>'
end

function methods:toImage()
	return ''
end

return {
	new = function()
		return new_drawing({ attributes = { xmlns = 'http://www.w3.org/2000/svg' }, content = '' })
	end,
}
