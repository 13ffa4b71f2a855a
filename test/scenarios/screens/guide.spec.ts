import { completeFunnel, followGuideUntil, ringedButton } from "test/support/followGuide";
import { rejoin, startPlaying } from "test/support/playing";
import { sampleEmployee, saveAt, tycoonUpTo } from "test/support/samples";
import { setCash } from "test/support/savingScenes";
import { scenario } from "test/support/scenario";
import { veteranSave } from "test/support/veterans";

export = (): void => {
	it("leads through all ten first steps by arrow and highlighted button alone, across rejoins", () =>
		scenario(
			(world) => {
				const { level, employees, display, seenTips } = completeFunnel(world, [2, 6], true);
				expect(level).to.equal(5);
				expect(employees.size()).to.equal(1);
				expect(display[0]).never.to.equal(0);
				// In Studio the store is open, so its one offer came up on the way.
				expect(seenTips.starterPack).to.equal(true);
			},
			{ studio: { apiAccess: true } },
		));

	it("sweeps to a new player's shop once, and can be skipped", () =>
		scenario((world) => {
			const first = startPlaying(world);
			const camera = first.client.game.GetService("Workspace").CurrentCamera!;
			expect(first.client.sees("This shop is yours!")).to.equal(true);
			expect(camera.CameraType.Name).to.equal("Scriptable");
			first.client.tap("SKIP");
			expect(camera.CameraType.Name).to.equal("Custom");
			first.client.waitForText("Take Mia's order!", 20);

			const { client } = rejoin(first);
			expect(client.sees("This shop is yours!")).to.equal(false);
			expect(client.find("Workspace.GuideRing")).to.be.ok();
		}));

	it("leads to the lesson that the second employee lacks", () =>
		scenario((world) => {
			const employees = [sampleEmployee({ skills: { pattern: true } }), sampleEmployee({ name: "Nara" })];
			const { client, data } = startPlaying(world, veteranSave(7, { employees, cash: 300 }));
			expect(client.sees("Teach Nara Pattern")).to.equal(true);
			followGuideUntil(client, () => data.employees[1].skills.pattern === true, 10);
			world.wait(0.5);
			expect(ringedButton(client)).to.equal("Close");
		}));

	it("points at a new shelf for a while, and never again", () =>
		scenario((world) => {
			const employees = [sampleEmployee({ skills: { pattern: true } })];
			const save = { ...saveAt(5, tycoonUpTo(3)), employees, cash: 600 };
			const first = startPlaying(world, save, { frameRate: 5 });
			expect(first.client.sees("Build the Sticker Shelf!")).to.equal(true);
			world.wait(28);
			expect(first.client.findGui("Guide")).never.to.be.ok();
			expect(rejoin(first).client.sees("Build the Sticker Shelf!")).to.equal(false);
		}));

	it("brings back a pointer that went only because the cash was spent", () =>
		scenario((world) => {
			const employees = [sampleEmployee({ skills: { pattern: true } })];
			const { client } = startPlaying(world, { ...saveAt(5, tycoonUpTo(3)), employees, cash: 600 });
			for (const cash of [600, 500, 600]) {
				setCash(client, cash);
				world.wait(3);
				expect(client.sees("Build the Sticker Shelf!")).to.equal(cash === 600);
			}
		}));
};
