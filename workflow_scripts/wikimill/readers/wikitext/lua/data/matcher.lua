-- Follows the programs of patterns.py, where Lua's own matcher could run away. The watchdog can stop this one.
--
-- A repetition remembers the stretch from which the rest of the pattern has failed, and does not try it again.

local find = string.find

-- Gives a function that finds the first match from a position on: its first and last position, and its marks.
-- `slice` gives the text at some positions, which the letters may stand for.
return function(program, letters, slice)
	local steps, length, forgets = program.steps, #letters, program.looks_back
	local marks, failed_from, failed_to = {}, {}, {}

	local function skip(set, at)
		return find(letters, set, at) or length + 1
	end

	local follow

	local function repeated(index, step, at)
		local known_from, known_to = failed_from[index], failed_to[index]
		if known_from and at >= known_from and at <= known_to then
			return nil
		end
		local run_end = length + 1
		if not step.takes_all then
			run_end = select(2, find(letters, step.pattern, at)) + 1
		end
		local last = run_end == known_to and known_from - 1 or run_end
		if step.kind == '*' then
			for position = last, at, -1 do
				local finish = follow(index + 1, position)
				if finish then
					return finish
				end
			end
		else
			local position, following = at, step.following
			while position <= last do
				position = following and skip(following, position) or position
				local finish = position <= last and follow(index + 1, position)
				if finish then
					return finish
				end
				position = position + 1
			end
		end
		if not forgets then
			failed_from[index], failed_to[index] = at, run_end
		end
	end

	-- Gives the position after the match.
	function follow(index, at)
		local step = steps[index]
		while step do
			local kind = step.kind
			if kind == 'fixed' or kind == 'balanced' then
				local _, last = find(letters, step.pattern, at)
				if not last then
					return nil
				end
				at = last + 1
			elseif kind == 'position' then
				marks[step.mark] = at
			elseif kind == '*' or kind == '-' then
				return repeated(index, step, at)
			elseif kind == '?' then
				local finish = select(2, find(letters, step.pattern, at)) == at and follow(index + 1, at + 1)
				if finish then
					return finish
				end
			elseif kind == 'end' then
				return at > length and at or nil
			elseif kind == 'again' then
				local capture = program.captures[tonumber(step.detail)]
				local first, after = marks[capture[1]], marks[capture[2]]
				if not after or at + after - first > length + 1 then
					return nil
				end
				if slice(first, after - 1) ~= slice(at, at + after - first - 1) then
					return nil
				end
				at = at + after - first
			else
				error(step.detail, 0)
			end
			index = index + 1
			step = steps[index]
		end
		return at
	end

	local opening = not program.anchored and program.opening
	return function(at)
		while at <= length + 1 do
			at = opening and skip(opening, at) or at
			local finish = follow(1, at)
			if finish then
				return at, finish - 1, marks
			elseif program.anchored then
				break
			end
			at = at + 1
		end
	end
end
