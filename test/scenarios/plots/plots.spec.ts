import { aroundTown, plotCount, plotOrigin, Spots, TownRings } from "shared/Config/Layout";
import { kickText } from "shared/Locale/kicks";
import { SHUTTER } from "shared/ShopPlan";
import { liveKilobytes } from "test/bench/endurance";
import { effectsOn, fixturesOn, furnishedSave, shopOn, studsFrom, textsIn } from "test/support/plots";
import { RawPlayer, rawPlayer, SLOW_FRAMES } from "test/support/RawPlayer";
import { saveAt } from "test/support/samples";
import { scenario } from "test/support/scenario";

export = () => {
	it("gives each player the first free plot, and tells a ninth why there is none", () =>
		scenario((world) => {
			const server = world.startServer(SLOW_FRAMES);
			const owners = table.create(plotCount, 0).map((_, index) => new RawPlayer(server, `Owner${index}`));
			expect(owners.map(({ session }) => session.live.plotId).join("")).to.equal("12345678");
			for (const { client, session } of owners)
				expect(studsFrom(client, Spots.ownerSpawn, session.live.plotId) < 1).to.equal(true);

			const ninth = server.join({ name: "Ninth" });
			expect(world.waitUntil(() => ninth.kickMessage())).to.equal(kickText.townFull.en);

			owners[2].client.leave();
			world.wait(1);
			expect(new RawPlayer(server, "Ninth").session.live.plotId).to.equal(3);
		}));

	for (const signals of ["Deferred", "Immediate"] as const) {
		it(`puts the owner back at the door after a reset, with ${signals} signals`, () =>
			scenario(
				(world) => {
					const { client } = rawPlayer(world, saveAt(1));
					client.walkTo(plotOrigin(1).mul(Spots.benchPlayer.Position));
					client.reset();
					world.wait(7);
					expect(studsFrom(client, Spots.ownerSpawn) < 1).to.equal(true);
					expect(client.serverPlayer.ReplicationFocus).to.equal(undefined);
				},
				{ signals },
			));
	}

	it("writes the owner's name, level and stars on the sign, as plain text in the reader's language", () =>
		scenario((world) => {
			const server = world.startServer(SLOW_FRAMES);
			const ana = new RawPlayer(
				server,
				"Ana",
				{ level: 10, prestige: 2 },
				{ player: { DisplayName: "<b>{level}%1" } },
			);
			const budi = new RawPlayer(server, "Budi", undefined, { locale: "id-id" });
			expect(textsIn(shopOn(ana.client)).join("|")).to.equal("<b>{level}%1's Cases|Level 10  💖 0  ⭐ 2");
			expect(textsIn(shopOn(budi.client))[0]).to.equal("Toko <b>{level}%1");

			budi.client.streamOut("Workspace.Town.Plots.Plot1");
			world.wait(1);
			expect(fixturesOn(budi.client).size()).to.equal(0);
			budi.client.streamIn("Workspace.Town.Plots.Plot1");
			world.wait(2);
			expect(textsIn(shopOn(budi.client)).size()).to.equal(2);
		}));

	it("shows a new level on the sign", () =>
		scenario((world) => {
			const ana = rawPlayer(world, { xp: 49 });
			ana.serve();
			world.wait(1);
			expect(textsIn(shopOn(ana.client))[1]).to.equal("Level 2  💖 0");
		}));

	it("keeps the owner's whole shop on their client from across the town", () =>
		scenario((world) => {
			const ana = rawPlayer(world, furnishedSave(10, 1));
			ana.standAt(new CFrame(0, 0, 60), 5);
			world.wait(5);
			expect(fixturesOn(ana.client).join()).to.equal(fixturesOn(ana.client.server).join());
		}));

	it("takes the roof away only while the player is indoors", () =>
		scenario((world) => {
			const { client } = rawPlayer(world, saveAt(1));
			const roof = shopOn(client).FindFirstChild("building")!.FindFirstChild("Overhead") as BasePart;
			expect(roof.CanCollide).to.equal(false);
			expect(roof.LocalTransparencyModifier).to.equal(0);
			client.walkTo(plotOrigin(1).mul(Spots.benchPlayer.Position));
			expect(roof.LocalTransparencyModifier).to.equal(1);
			client.walkTo(aroundTown(0, TownRings.square).Position);
			expect(roof.LocalTransparencyModifier).to.equal(0);
		}));

	it("shuts the shop when its owner leaves, shows visitors out, and leaves the next owner nothing of it", () =>
		scenario((world) => {
			const server = world.startServer(SLOW_FRAMES);
			const unclaimed = fixturesOn(server).join();
			const ana = new RawPlayer(server, "Ana", furnishedSave(10, 2));
			const budi = new RawPlayer(server, "Budi");
			ana.begin();
			budi.standAt(Spots.tablePlayer, 1);

			ana.client.leave();
			const shuttered = world.waitUntil(() => shopOn(budi.client).FindFirstChild(unclaimed), "the shutters");
			world.wait(0.2);
			const slat = shuttered.FindFirstChild(SHUTTER) as BasePart;
			const height = slat.Position.Y;
			world.wait(2);
			expect(height - slat.Position.Y > 3).to.equal(true);
			expect(fixturesOn(budi.client).join()).to.equal(unclaimed);
			expect(shopOn(server).Parent!.GetAttributes().size()).to.equal(0);
			expect(studsFrom(budi.client, Spots.visitorArrival) < 1).to.equal(true);

			const cici = new RawPlayer(server, "Cici");
			expect(fixturesOn(cici.client, 1).join()).to.equal(fixturesOn(server, 2).join());
			expect(textsIn(shopOn(budi.client)).join("|")).to.equal("Cici's Cases|Level 1  💖 0");
			expect(effectsOn(cici.client).join()).to.equal("Hologram.patternShelf");
		}));

	it("lets go of a neighbour's models once their shop has shut", () =>
		scenario((world) => {
			const ana = rawPlayer(world);
			const ben = new RawPlayer(ana.client.server, "Ben");
			const models = new WeakSet<Instance>();
			ana.client.run(() => {
				const { shopFolder } = ana.client.require<typeof import("shared/Plots")>(
					"ReplicatedStorage.Shared.Plots",
				);
				models.add(shopFolder(2).FindFirstChild("toolBoard")!);
			});
			ben.client.leave();
			world.wait(10);
			liveKilobytes();
			expect(models.size()).to.equal(0);
		}));
};
