import { Gallery } from "shared/Config/Gallery";
import { plotCount } from "shared/Config/Layout";
import { measureScenery } from "test/bench/scenery";
import { clearScreen, fullSave } from "test/bench/town";
import { seedEntry, seedStrangers, thisWeek } from "test/support/galleryCloud";
import { slowServer } from "test/support/galleryScenes";
import { arrive } from "test/support/playing";
import { putSave } from "test/support/saves";
import { scenario } from "test/support/scenario";

export = () => {
	it("stays inside the budget for world GUIs with every frame, rack and hand full", () =>
		scenario((world) => {
			seedStrangers(world, Gallery.hallOfFameFrames, () => ({ week: thisWeek(world) - 1, likes: 5 }));
			const [server, random] = [slowServer(world), new Random(2)];
			const clients = table.create(plotCount, 0).map((_, index) => {
				const [name, save] = [`Owner${index}`, fullSave(random)];
				seedEntry(world, world.userIdOf(name), { recipe: save.album[0].recipe });
				putSave(world, name, save);
				return arrive(server, { name, device: "android", frameRate: 10 }).client;
			});
			world.wait(30);
			clearScreen(clients[0]);
			expect(clients[0].find("Workspace.GallerySquare.Entry8")).to.be.ok();
			const { surfaceGuisInRange, guiObjectsInRange } = measureScenery(clients[0]);
			print(`At the worst spot: ${surfaceGuisInRange} world GUIs, with ${guiObjectsInRange} objects`);
			expect(surfaceGuisInRange <= 40).to.equal(true);
			expect(guiObjectsInRange <= 1500).to.equal(true);
		}));
};
