import { plotOrigin, Spots, Square } from "shared/Config/Layout";
import { type Client, cloudOf } from "test/engine";
import { joinWith, voterSave } from "test/support/Entrant";
import { seedEntry, seedStrangers, storedEntry, thisWeek, totalStoredLikes } from "test/support/galleryCloud";
import { lettering } from "test/support/galleryScenes";
import { openPhone, startPlaying } from "test/support/playing";
import { scenario } from "test/support/scenario";
import { watchSelection } from "test/support/selectionWatch";

function standBefore(client: Client, spot: CFrame): void {
	client.run(() => client.player.Character!.PivotTo(spot.mul(new CFrame(0, 3.2, -3.5))));
	client.world.wait(2.5);
}

export = () => {
	for (const device of ["android", "console"] as const) {
		it(`enters a case and likes two through the Gallery app, on ${device}`, () =>
			scenario((world) => {
				seedStrangers(world, 2);
				const ana = startPlaying(world, voterSave(), { device }).client;
				openPhone(ana);
				for (const button of ["App.gallery", "Enter", "Case.3", "Submit"]) ana.tap(button);
				ana.waitForText("Your case is in the gallery!");
				expect(storedEntry(world, ana.userId)!.caseId).to.equal(3);

				for (const button of ["Gallery.vote", "Like", "Next", "Like"]) ana.tap(button);
				ana.waitForText("Likes left today: 28");
				ana.tap("Like");
				ana.waitForText("You already liked this case.");
				ana.tap("Next");
				ana.waitForText("You saw them all!");
				ana.server.shutdown();
				expect(totalStoredLikes(world)).to.equal(2);
			}));
	}

	it("is locked before level 3", () =>
		scenario((world) => {
			const ana = startPlaying(world, voterSave({ level: 2 })).client;
			openPhone(ana);
			ana.tap("App.gallery");
			ana.waitForText("Level up to unlock this.");
			expect(ana.findGui("Enter")).to.equal(undefined);
		}));

	it("offers to try again when no cases can be dealt", () =>
		scenario((world) => {
			seedStrangers(world, 1);
			const recover = cloudOf(world).fail({ service: "MemoryStore" });
			const ana = startPlaying(world, voterSave()).client;
			openPhone(ana);
			for (const button of ["App.gallery", "Gallery.vote"]) ana.tap(button);
			ana.waitForText("The gallery is unavailable right now.");
			recover();
			world.wait(30);
			ana.tap("Retry");
			ana.waitForText("1 of 1");
		}));

	it("lets a visitor like an entry in its frame and another on a rack", () =>
		scenario((world) => {
			const ana = startPlaying(world, voterSave()).client;
			const [budi, cici] = ["Budi", "Cici"].map((name) =>
				joinWith(ana.server, name, voterSave({ display: [2, 1, 0, 0, 0, 0, 0, 0, 0] })),
			);
			for (const maker of [budi, cici]) maker.submit(1);

			standBefore(ana, Square.entryFrames[1]);
			expect(ana.find("Workspace.GallerySquare.Entry2.Face")).to.be.ok();
			ana.trigger("EntryFrame");
			standBefore(ana, plotOrigin(3).mul(Spots.rack));
			ana.trigger("RackEntry");
			world.wait(1);
			expect(lettering(ana, "EntryPlaque2")).to.equal("Budi | 💖 1 ✅");
			expect(lettering(ana, "RackTag3")).to.equal("🏅 💖 1 ✅");
			expect(budi.own().likes + cici.own().likes).to.equal(2);

			budi.client.leave();
			world.wait(1);
			expect(ana.find("Workspace.GallerySquare.Entry2")).to.equal(undefined);
		}));

	it("tells a winner their prize, raises their statue, and takes their photo, all by gamepad", () =>
		scenario((world) => {
			const week = thisWeek(world) - 1;
			const save = voterSave({ gallery: { ...voterSave().gallery, settledWeek: week - 1 } });
			seedEntry(world, world.userIdOf("Ana"), { week, likes: 15, recipe: save.album[0].recipe });
			const ana = startPlaying(world, save, { device: "console" }).client;
			const watch = watchSelection(ana);
			ana.waitForText("place 1. Likes: 15");
			ana.tap("Continue");
			expect(ana.find("Workspace.GallerySquare.Statue")).to.be.ok();
			expect(lettering(ana, "WinnerPlaque1")).to.equal("#1 Ana | 💖 15");

			standBefore(ana, Square.photoSpot);
			ana.trigger("PhotoSpot");
			ana.tap("Snap");
			expect(ana.find("Workspace.Showpiece")).to.be.ok();
			world.wait(1);
			expect(ana.played("capture").size()).to.equal(1);
			expect(ana.find("SoundService.Craft.pop")).to.be.ok();
			expect(ana.find("SoundService.World.shutter")).never.to.be.ok();
			ana.press("ButtonB");
			watch.assertToured("gallery");
			expect(ana.find("Workspace.Showpiece")).never.to.be.ok();
			expect(ana.game.Workspace.CurrentCamera!.CameraType).to.equal(Enum.CameraType.Custom);
			openPhone(ana);
			for (const button of [
				"App.gallery",
				"Gallery.hallOfFame",
				"Back",
				"Gallery.prizes",
				"Back",
				"Back",
				"App.album",
			])
				ana.tap(button);
			world.waitUntil(() => ana.findGui("GoldFrame"), "the case's frame");
		}));
};
