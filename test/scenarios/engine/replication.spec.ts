import type { World } from "test/engine";
import { scenario } from "test/support/scenario";

const BARE = { runScripts: false };
/** Far from the town and from any character. */
const FAR = new Vector3(5000, 0, 0);

function withPlayer(world: World) {
	const server = world.startServer();
	const client = server.join();
	client.waitForPlace();
	return { server, client, storage: server.get("ReplicatedStorage") };
}

/** A model of two parts in the distance. `approach` moves the player's focus to it. */
function withHut(world: World, mode: Enum.ModelStreamingMode) {
	const { server, client } = withPlayer(world);
	const hut = server.create("Model", "Hut");
	hut.ModelStreamingMode = mode;
	const door = server.create("Part", "Door", hut);
	for (const part of [door, server.create("Part", "Roof", hut)]) {
		part.Anchored = true;
		part.Position = FAR;
	}
	hut.PrimaryPart = door;
	hut.Parent = server.get("Workspace");
	world.wait(1);
	const approach = () => {
		client.serverPlayer.ReplicationFocus = door;
		world.wait(1);
	};
	return { client, hut, approach, copy: () => client.find<Model>("Workspace.Hut") };
}

export = () => {
	describe("replication", () => {
		it("brings new instances, properties, attributes, tags, moves and removals", () =>
			scenario((world) => {
				const { server, client, storage } = withPlayer(world);
				const score = server.create("IntValue", "Score", storage);
				expect(client.find("ReplicatedStorage.Score")).never.to.be.ok();
				world.wait(0.2);
				const copy = client.get<IntValue>("ReplicatedStorage.Score");

				score.Value = 7;
				score.SetAttribute("Rank", 2);
				score.AddTag("Best");
				score.Parent = server.get("Lighting");
				world.wait(0.2);
				expect(`${copy.Value} ${copy.GetAttribute("Rank")} ${copy.HasTag("Best")} ${copy.Parent}`).to.equal(
					"7 2 true Lighting",
				);

				score.Destroy();
				world.wait(0.2);
				expect(copy.Parent).never.to.be.ok();
			}, BARE));

		it("keeps a client's changes to itself", () =>
			scenario((world) => {
				const { server, client, storage } = withPlayer(world);
				client.get("ReplicatedStorage").SetAttribute("Cheat", true);
				client.create("Folder", "Own", client.get("Workspace"));
				world.wait(1);
				expect(storage.GetAttribute("Cheat")).never.to.be.ok();
				expect(server.find("Workspace.Own")).never.to.be.ok();
			}, BARE));

		it("never sends server code, or another player's PlayerGui", () =>
			scenario((world) => {
				const { server, client } = withPlayer(world);
				server.join({ name: "Ben" });
				world.wait(1);
				expect(client.find("ServerScriptService.Main")).never.to.be.ok();
				expect(client.find("Players.Ben")).to.be.ok();
				expect(client.find("Players.Ben.PlayerGui")).never.to.be.ok();
			}, BARE));
	});

	describe("streaming", () => {
		it("sends an ordinary model empty, and its parts once the focus is near", () =>
			scenario((world) => {
				const { approach, copy } = withHut(world, Enum.ModelStreamingMode.Default);
				expect(copy()!.GetChildren().size()).to.equal(0);
				expect(copy()!.PrimaryPart).never.to.be.ok();
				approach();
				expect(copy()!.GetChildren().size()).to.equal(2);
				expect(copy()!.PrimaryPart!.Name).to.equal("Door");
			}, BARE));

		it("sends an atomic model whole or not at all", () =>
			scenario((world) => {
				const { client, approach, copy } = withHut(world, Enum.ModelStreamingMode.Atomic);
				expect(copy()).never.to.be.ok();
				let partsOnArrival = 0;
				client.get("Workspace").ChildAdded.Connect((child) => {
					if (child.Name === "Hut") partsOnArrival = child.GetChildren().size();
				});
				approach();
				expect(partsOnArrival).to.equal(2);
			}, BARE));

		it("sends a model to its persistent player at any distance, and never takes it away", () =>
			scenario((world) => {
				const { client, hut, copy } = withHut(world, Enum.ModelStreamingMode.PersistentPerPlayer);
				expect(copy()).never.to.be.ok();
				hut.AddPersistentPlayer(client.serverPlayer);
				world.wait(0.2);
				client.streamOut("Workspace.Hut");
				world.wait(0.2);
				expect(copy()!.GetChildren().size()).to.equal(2);
			}, BARE));

		it("forgets what an atomic model lost while it was streamed out", () =>
			scenario((world) => {
				const { client, hut, approach, copy } = withHut(world, Enum.ModelStreamingMode.Atomic);
				hut.SetAttribute("Owner", "Ana");
				approach();
				client.streamOut("Workspace.Hut");
				hut.FindFirstChild("Roof")!.Destroy();
				hut.SetAttribute("Owner", undefined);
				client.streamIn("Workspace.Hut");
				world.wait(1);
				expect(copy()!.GetChildren().size()).to.equal(1);
				expect(copy()!.GetAttribute("Owner")).never.to.be.ok();
			}, BARE));

		it("brings back the same instance, up to date, after streaming it out", () =>
			scenario((world) => {
				const { client, hut, approach } = withHut(world, Enum.ModelStreamingMode.Default);
				approach();
				const door = client.get<Part>("Workspace.Hut.Door");
				client.streamOut("Workspace.Hut");
				hut.PrimaryPart!.Transparency = 0.5;
				world.wait(1);
				expect(door.Parent).never.to.be.ok();
				client.streamIn("Workspace.Hut");
				world.wait(1);
				expect(client.get("Workspace.Hut.Door")).to.equal(door);
				expect(door.Transparency).to.equal(0.5);
			}, BARE));
	});
};
