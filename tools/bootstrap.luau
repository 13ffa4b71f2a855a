-- lune run tools/bootstrap.luau <command> [json arguments]
-- Opens the built test place, and does just enough for its compiled TypeScript to load under Lune.
local fs = require("@lune/fs")
local luau = require("@lune/luau")
local process = require("@lune/process")
local roblox = require("@lune/roblox")
local serde = require("@lune/serde")

local game = roblox.deserializePlace(fs.readFile("build/test.rbxl"))

roblox.implementMethod("Instance", "WaitForChild", function(parent, name)
	return parent:FindFirstChild(name) or error(`{parent:GetFullName()} has no child {name}`, 2)
end)
for _, method in { "IsRunning", "IsStudio" } do
	roblox.implementMethod("RunService", method, function()
		return false
	end)
end
roblox.implementProperty("RunService", "Heartbeat", function()
	return {}
end)

-- Luau reads `__type` only from userdata made in C, and the engine's are made by `newproxy`.
local function typeOf(value)
	local name = typeof(value)
	local meta = name == "userdata" and getmetatable(value)
	return if meta then meta.__type or name else name
end

-- A script gets its globals as locals, on its first line: a custom environment would make it four times slower.
local function compile(source, name, globals, ownEnvironment)
	local header = { "local __globals, script, require = ...;" }
	for key in globals do
		if string.find(source, key, 1, true) then
			table.insert(header, `local {key} = __globals.{key};`)
		end
	end
	-- In Roblox a global function belongs to its script. React declares many, and clients must not share them.
	for key in string.gmatch(source, "\n%s*function ([%w_]+)%s*[(<]") do
		table.insert(header, `local {key};`)
	end
	return luau.load(`{table.concat(header)} return (function(...) {source}\nend)()`, {
		debugName = `={name}`,
		environment = if ownEnvironment then {} else nil,
		codegenEnabled = string.find(name, "Tests.engine.", 1, true) ~= nil,
	})
end

local datatypes = { typeof = typeOf }
for name, value in roblox do
	if string.match(name, "^%u") then
		datatypes[name] = value
	end
end

local host = { roblox = roblox, fs = fs, luau = luau, serde = serde, process = process }
host.datatypes, host.compile = datatypes, compile

local modules = {}
function host.require(module)
	if modules[module] == nil then
		local globals = table.clone(datatypes)
		globals.game, globals.tick, globals.lune = game, os.clock, host
		local chunk = compile(module.Source, module:GetFullName(), globals, string.match(module.Name, "%.spec$"))
		modules[module] = { chunk(globals, module, host.require) }
	end
	return modules[module][1]
end

local tests = game.ReplicatedStorage.Tests
-- The engine comes first, as it adds the datatypes that Lune lacks.
host.require(tests.engine)
host.require(tests.support.unsetIds)
local command = host.require(tests.commands[process.args[1]])
process.exit(command.run(serde.decode("json", process.args[2] or "{}")) or 0)
