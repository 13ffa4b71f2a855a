import { Spots } from "shared/Config/Layout";
import { blankCase } from "shared/Rules/craft";
import type { AlbumCase } from "shared/Types";
import type { Client, World } from "test/engine";
import { countOf } from "test/support/caseChecks";
import { RawPlayer, rawPlayer } from "test/support/RawPlayer";
import { scenario } from "test/support/scenario";

const ALBUM: AlbumCase[] = [
	{ id: 1, recipe: { ...blankCase("aphone"), baseColor: "bubblegumPink" }, starred: false },
	{ id: 2, recipe: { ...blankCase("macbook"), baseColor: "navy" }, starred: false },
];
const [PINK, NAVY] = ["FF8FC7", "24325F"];
const SLOT = "Workspace.Racks.Plot1.Slot0";

/** Ana has an album, and Ben is in her shop. */
function visit(world: World): [RawPlayer, RawPlayer] {
	const ana = rawPlayer(world, { album: ALBUM, nextCaseId: 3 });
	const ben = new RawPlayer(ana.client.server, "Ben");
	ben.standAt(Spots.door, 1);
	return [ana, ben];
}

function colorOf(model: Instance | undefined): string | undefined {
	return model?.FindFirstChildOfClass("Part")?.Color.ToHex().upper();
}

function inAnasHand(client: Client): Model | undefined {
	return client.find<Model>("Workspace.Ana.HeldCase");
}

export = () => {
	it("shows a visitor each change to the rack", () =>
		scenario((world) => {
			const [ana, { client: ben }] = visit(world);
			ana.ask("SetDisplay", 0, 1);
			expect(colorOf(ben.find(SLOT))).to.equal(PINK);
			ana.ask("SetDisplay", 0, 2);
			expect(colorOf(ben.find(SLOT))).to.equal(NAVY);
			ana.client.leave();
			world.wait(1);
			expect(ben.find(SLOT)).to.equal(undefined);
		}));

	it("drops a rack's faces with distance, and its cases out of range", () =>
		scenario((world) => {
			const [ana, ben] = visit(world);
			ana.ask("SetDisplay", 0, 1);
			expect(countOf(ben.client.get(SLOT), "SurfaceGui")).to.equal(1);
			ben.standAt(Spots.door, 2);
			expect(countOf(ben.client.get(SLOT), "SurfaceGui")).to.equal(0);
			ben.standAt(Spots.door, 5);
			expect(ben.client.find(SLOT)).to.equal(undefined);
			ben.standAt(Spots.door, 1);
			expect(countOf(ben.client.get(SLOT), "SurfaceGui")).to.equal(1);
		}));

	it("raises the arm for as long as it holds a case", () =>
		scenario((world) => {
			const [ana] = visit(world);
			const playing = () =>
				ana.client.run(() =>
					ana.client.get<Animator>("Workspace.Ana.Humanoid.Animator").GetPlayingAnimationTracks().size(),
				);
			ana.ask("EquipCase", 1);
			ana.ask("EquipCase", 2);
			expect(playing()).to.equal(1);
			ana.ask("EquipCase", 0);
			expect(playing()).to.equal(0);
		}));

	it("keeps the equipped case in the hand for all to see, through a walk, streaming and a respawn", () =>
		scenario((world) => {
			const [ana, { client: ben }] = visit(world);
			ana.ask("EquipCase", 2);
			expect(colorOf(inAnasHand(ana.client))).to.equal(NAVY);
			ana.standAt(Spots.tablePlayer);
			const face = inAnasHand(ben)!.FindFirstChild("Face") as Part;
			expect(face.Position.sub(ben.get<Part>("Workspace.Ana.RightHand").Position).Magnitude < 1).to.equal(true);

			ben.streamOut("Workspace.Ana");
			world.wait(1);
			ben.streamIn("Workspace.Ana");
			world.wait(1);
			expect(colorOf(inAnasHand(ben))).to.equal(NAVY);

			const before = ana.client.player.Character;
			ana.client.reset();
			world.waitUntil(() => ana.client.player.Character !== before, "Ana to respawn");
			world.wait(2);
			expect(colorOf(inAnasHand(ben))).to.equal(NAVY);

			ana.ask("EquipCase", 0);
			expect(inAnasHand(ben)).to.equal(undefined);
		}));
};
