-- npm run drive -- docs/examples/rejoin.luau
-- A player with a prepared save plays on one server, leaves, and comes back on another.
putSave(world, "Ana", { cash = 500 })

local ana = world:startServer():join({ name = "Ana", lag = 0.15 })
print("Ana has", profileOf(ana).cash)
world:wait(5)
ana:leave()
world:wait(5)

ana = world:startServer():join({ name = "Ana" })
print("On another server she has", profileOf(ana).cash)
