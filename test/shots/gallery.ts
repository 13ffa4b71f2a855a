import { plotOrigin, Spots, Square } from "shared/Config/Layout";
import { StoreNames } from "shared/GalleryRecords";
import { type Client, cloudOf, orderedStoreOf, type World } from "test/engine";
import { newVoter, voterSave, joinWith } from "test/support/Entrant";
import { seedEntry, thisWeek } from "test/support/galleryCloud";
import type { Moments } from "test/support/moments";
import { thrivingSave } from "test/support/veterans";
import { openPhone } from "test/support/playing";
import { tour } from "test/support/tour";

const MAKERS = ["Sari", "PixelPanda_2014_xoxo", "Budi", "Luna", "Kiki", "MochiMaker", "Dewi", "Ollie", "Zed", "Putri"];

/** A busy game: entries this week and last, and all three boards full. */
function fillGallery(world: World): void {
	MAKERS.forEach((name, index) => {
		const userId = world.userIdOf(name);
		seedEntry(world, userId, { likes: 140 - 13 * index });
		seedEntry(world, userId, { week: thisWeek(world) - 1, likes: 1280 - 97 * ((index + 7) % 10) });
		orderedStoreOf(world, StoreNames.shopLikes).set(`${userId}`, 900 - 71 * ((index + 3) % 10));
		orderedStoreOf(world, StoreNames.casesCrafted).set(`${userId}`, 12_400 - 1033 * ((index + 5) % 10));
	});
}

/** Stands this far in front of a spot, and gives a camera from over the shoulder. */
function standBefore(client: Client, spot: CFrame, studs: number, height = 7): { camera: CFrame } {
	client.run(() => client.player.Character!.PivotTo(spot.mul(new CFrame(studs / 2, 3.2, -studs))));
	client.world.wait(2);
	return {
		camera: CFrame.lookAt(spot.mul(new Vector3(0, height, -studs)), spot.mul(new Vector3(0, height - 0.5, 0))),
	};
}

export const moments: Moments = {
	galleryApp: {
		devices: ["android", "laptop"],
		play: (stage) => {
			const { world } = stage;
			fillGallery(world);
			const save = thrivingSave(world);
			const { id: caseId, recipe } = save.album[save.album.size() - 1];
			const lastWeek = thisWeek(world) - 1;
			seedEntry(world, world.userIdOf("Ana"), { week: lastWeek, likes: 1200, recipe, caseId });
			const gallery = { ...save.gallery, settledWeek: lastWeek - 1 };
			const client = stage.join({ ...save, gallery, minutesPlayed: 60 }, { name: "Ana" });
			const show = tour(stage, client);
			world.wait(8);
			show("prize");
			client.tap("Continue");
			openPhone(client);
			show("week", "App.gallery");
			show("pick", "Enter");
			show("confirm", "Case.13");
			client.tap("Submit");
			world.wait(6);
			show("entered");
			show("vote", "Gallery.vote", "Like", "Next");
			show("hallOfFame", "Back", "Gallery.hallOfFame");
			show("prizes", "Back", "Gallery.prizes");
			client.tap("Close");
			standBefore(client, Square.photoSpot, 4);
			client.trigger("PhotoSpot");
			show("photo");
		},
	},
	emptyGallery: {
		play: (stage) => {
			const { world } = stage;
			const client = stage.join(voterSave());
			const show = tour(stage, client);
			openPhone(client);
			show("hallOfFame", "App.gallery", "Gallery.hallOfFame");
			show("loading", "Back", "Gallery.vote");
			world.wait(3);
			show("vote");
			cloudOf(world).fail({ service: "MemoryStore" });
			world.shiftClock(7 * 24 * 60 * 60);
			cloudOf(world).fail({ service: "DataStore", method: "GetAsync" });
			client.tap("Back");
			world.wait(2);
			show("unavailable");
		},
	},
	gallerySquare: {
		isScenery: true,
		devices: ["laptop"],
		play: ({ world, server, join, snap }) => {
			fillGallery(world);
			const client = join(voterSave(), { name: "Ana" });
			joinWith(server, MAKERS[0], voterSave({ display: [1, 2, 3, 4, 0, 0, 0, 0, 0] })).submit(2);
			newVoter(server, MAKERS[1]);
			newVoter(server, MAKERS[2]);
			snap(client, "entries", standBefore(client, Square.entryBanners[0], 18));
			snap(client, "winners", standBefore(client, Square.hallOfFameBanners[0], 18));
			snap(client, "boards", standBefore(client, Square.boards[1], 16));
			snap(client, "statue", standBefore(client, Square.statue, 17));
			snap(client, "backs", standBefore(client, Square.hallOfFameBanners[1].mul(CFrame.Angles(0, 2.6, 0)), 24));
			snap(client, "rack", standBefore(client, plotOrigin(2).mul(Spots.rack), 7, 4.5));
		},
	},
};
