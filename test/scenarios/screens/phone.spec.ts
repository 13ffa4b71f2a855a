import { openPhone, rejoin, startPlaying, tapThrough } from "test/support/playing";
import { assertSame } from "test/support/same";
import { sampleEmployee, saveAt } from "test/support/samples";
import { scenario } from "test/support/scenario";
import { sampleAlbum, thrivingSave, veteranSave } from "test/support/veterans";

export = (): void => {
	it("opens by its key, says why an app is locked, and backs out a page at a time", () =>
		scenario((world) => {
			const { client } = startPlaying(world, saveAt(1), { device: "laptop" });
			client.press("P");
			client.tap("App.staff");
			expect(client.sees("Level up to unlock this.")).to.equal(true);
			client.tap("App.album");
			expect(client.sees("Every case you make lands here.")).to.equal(true);
			client.press("Backspace");
			expect(client.sees("My Phone")).to.equal(true);
			client.press("P");
			expect(client.findGui("Bezel")).never.to.be.ok();
		}));

	it("gives a gamepad's selection to a dialog, takes it back, and lets go on closing", () =>
		scenario((world) => {
			const { client } = startPlaying(world, veteranSave(5, { gems: 80, tycoon: {} }), { device: "console" });
			openPhone(client, "App.decor", "Slot.sofa", "Previous", "Choose");
			expect(client.selected()?.Name).to.equal("No");
			client.press("ButtonB");
			expect(client.selected()?.Name).to.equal("Choose");
			for (const _ of $range(1, 2)) {
				client.press("ButtonB");
				expect(client.selected()).to.be.ok();
			}
			client.press("ButtonB");
			expect(client.selected()).never.to.be.ok();
			expect(client.game.GetService("ProximityPromptService").Enabled).to.equal(true);
		}));

	it("builds what can be paid for, and says why the rest cannot", () =>
		scenario((world) => {
			const { client, data } = startPlaying(world, { ...saveAt(3), cash: 130 });
			openPhone(client);
			expect(client.findGui("Dot", "App.build")).to.be.ok();
			tapThrough(client, "App.build", "Build.emp1");
			expect(client.sees("You need more cash.")).to.equal(true);
			tapThrough(client, "Build.patternShelf");
			assertSame([data.cash, data.tycoon.patternShelf], [10, true]);
			openPhone(client);
			expect(client.findGui("Dot", "App.build")).never.to.be.ok();
		}));

	it("previews decor for free, asks before spending gems, and puts what is bought in and away", () =>
		scenario((world) => {
			const { client, data } = startPlaying(world, veteranSave(2, { cash: 60, gems: 45 }));
			const camera = client.game.GetService("Workspace").CurrentCamera!;
			openPhone(client, "App.decor", "Slot.stool");
			expect(camera.CameraType.Name).to.equal("Scriptable");
			expect(data.decor.stool).never.to.be.ok();
			tapThrough(client, "BUY 60");
			tapThrough(client, "Previous", "BUY 40", "No");
			assertSame([data.cash, data.gems, data.decor.stool], [0, 45, "stool.basic"]);
			tapThrough(client, "BUY 40", "SPEND 40");
			assertSame([data.gems, data.decor.stool], [5, "stool.premium"]);
			tapThrough(client, "Next", "USE");
			expect(data.decor.stool).to.equal("stool.basic");
			tapThrough(client, "PUT AWAY", "Close");
			expect(data.decor.stool).never.to.be.ok();
			expect(camera.CameraType.Name).to.equal("Custom");
		}));

	it("teaches, trains, renames and rushes an employee, whose pay shows in the feed", () =>
		scenario((world) => {
			const save = veteranSave(3, { cash: 850, gems: 2, employees: [sampleEmployee()] });
			const { client, data } = startPlaying(world, save);
			client.trigger("Staff");
			tapThrough(client, "Teach.sticker");
			expect(client.sees("Build its shelf first.")).to.equal(true);
			for (const button of ["Teach.pattern", "Raise.speed", "Raise.quality"]) tapThrough(client, button);
			tapThrough(client, "Rename", "Coco");
			assertSame(data.employees, [{ name: "Coco", skills: { pattern: true }, speed: 2, quality: 2 }]);
			expect(data.cash).to.equal(0);

			client.waitForText("RUSH", 40);
			tapThrough(client, "Rush", "Yes", "Close");
			expect(data.gems).to.equal(0);
			expect(client.sees(`Coco earned ${data.cash}!`)).to.equal(true);
		}));

	it("puts a case on the rack, moves it, holds it and stars it", () =>
		scenario((world) => {
			const { client, data } = startPlaying(world, veteranSave(1, sampleAlbum(3)));
			client.trigger("Rack");
			tapThrough(client, "Case.2", "Display");
			assertSame(data.display, [2, 0, 0, 0, 0, 0, 0, 0, 0]);
			tapThrough(client, "RackSlot.3", "Hold", "Star", "RackSlot.4");
			expect(client.sees("That rack slot is locked.")).to.equal(true);
			assertSame([data.display, data.equipped, data.album[1].starred], [[0, 0, 0, 2, 0, 0, 0, 0, 0], 2, true]);
			client.tap("Back");
			expect(client.sees("a minute, even offline")).to.equal(true);
			tapThrough(client, "RackSlot.3", "OFF THE RACK", "PUT AWAY");
			assertSame([data.display[3], data.equipped], [0, 0]);
		}));

	it("draws a full album a few cases a frame", () =>
		scenario((world) => {
			const { client } = startPlaying(world, veteranSave(1, sampleAlbum(30)), { frameRate: 30 });
			openPhone(client);
			client.tap("App.album");
			expect(client.findGui("Case.30")).to.be.ok();
			expect(client.findGui("Case.15")).never.to.be.ok();
			world.wait(1.5);
			expect(client.findGui("Case.1")).to.be.ok();
		}));

	it("welcomes a player back with what the jar earned, which they collect there or at the jar", () =>
		scenario((world) => {
			const save = { ...thrivingSave(world, 3600), tycoon: {}, employees: [], cash: 0 };
			const first = startPlaying(world, save);
			expect(first.client.sees("In 60 min away")).to.equal(true);
			const earned = math.floor(first.data.tipJar.amount) - 86;
			expect(first.client.sees(`+${earned}`)).to.equal(true);
			tapThrough(first.client, "COLLECT");
			const { cash } = first.data;
			assertSame([cash >= earned + 86, first.data.tipJar.amount < 1], [true, true]);

			world.shiftClock(120);
			const { client, data } = rejoin(first);
			expect(client.sees("Welcome back")).to.equal(false);
			client.trigger("Jar");
			world.wait(0.6);
			expect(data.cash > cash).to.equal(true);
		}));

	it("applies each setting at once, and keeps them", () =>
		scenario((world) => {
			const first = startPlaying(world, saveAt(1));
			openPhone(first.client, "App.settings", "Less.music", "Less.music", "Less.effects", "Haptics", "Graphics");
			tapThrough(first.client, "Language", "Language");
			expect(first.client.sees("Efek suara")).to.equal(true);
			world.wait(2);

			const { client, data } = rejoin(first);
			assertSame(data.settings, { music: 0.2, effects: 0.8, haptics: false, graphics: "low", language: "id" });
			world.wait(2);
			expect(client.sees("Berikutnya")).to.equal(true);
			expect(client.get<SoundGroup>("SoundService.Music").Volume).to.be.near(0.2, 0.01);
			expect(client.get<SoundGroup>("SoundService.Craft").Volume).to.be.near(0.8, 0.01);
			expect(client.game.GetService("Lighting").GlobalShadows).to.equal(false);
		}));
};
