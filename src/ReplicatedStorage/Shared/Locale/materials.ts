import type { ColorId } from "shared/Config/Colors";
import type { DeviceId } from "shared/Config/Devices";
import type { PatternId } from "shared/Config/Patterns";
import type { ShapeId } from "shared/Config/Shapes";
import type { StickerId } from "shared/Config/Stickers";
import type { TextTable } from ".";

export const colorNames: TextTable<ColorId> = {
	bubblegumPink: { en: "Bubblegum Pink", id: "Pink Permen" },
	skyBlue: { en: "Sky Blue", id: "Biru Langit" },
	lemonYellow: { en: "Lemon Yellow", id: "Kuning Lemon" },
	mintGreen: { en: "Mint Green", id: "Hijau Mint" },
	snowWhite: { en: "Snow White", id: "Putih Salju" },
	lavender: { en: "Lavender", id: "Lavender" },
	peach: { en: "Peach", id: "Persik" },
	coralRed: { en: "Coral Red", id: "Merah Koral" },
	midnightBlack: { en: "Midnight Black", id: "Hitam Malam" },
	grapePurple: { en: "Grape Purple", id: "Ungu Anggur" },
	oceanTeal: { en: "Ocean Teal", id: "Toska Laut" },
	sunsetOrange: { en: "Sunset Orange", id: "Oranye Senja" },
	babyBlue: { en: "Baby Blue", id: "Biru Muda" },
	cherryRed: { en: "Cherry Red", id: "Merah Ceri" },
	cream: { en: "Cream", id: "Krem" },
	forestGreen: { en: "Forest Green", id: "Hijau Hutan" },
	dustyRose: { en: "Dusty Rose", id: "Mawar Lembut" },
	navy: { en: "Navy", id: "Biru Tua" },
	lilac: { en: "Lilac", id: "Lila" },
	hotPink: { en: "Hot Pink", id: "Pink Terang" },
	charcoal: { en: "Charcoal", id: "Abu Arang" },
	cocoaBrown: { en: "Cocoa Brown", id: "Cokelat Kakao" },
	neonLime: { en: "Neon Lime", id: "Hijau Neon" },
};

export const deviceNames: TextTable<DeviceId> = {
	aphone: { en: "Aphone 18", id: "Aphone 18" },
	samsam: { en: "Samsam X26", id: "Samsam X26" },
	earpod: { en: "Ear Buds", id: "Ear Buds" },
	tablet: { en: "Tablet", id: "Tablet" },
	macbook: { en: "Laptop", id: "Laptop" },
};

export const shapeNames: TextTable<ShapeId> = {
	slim: { en: "Slim", id: "Tipis" },
	bumper: { en: "Bumper", id: "Bumper" },
	bunnyEars: { en: "Bunny Ears", id: "Telinga Kelinci" },
	kittyEars: { en: "Kitty Ears", id: "Telinga Kucing" },
	roundShell: { en: "Round Shell", id: "Cangkang Bulat" },
	bearEars: { en: "Bear Ears", id: "Telinga Beruang" },
	folio: { en: "Folio", id: "Folio" },
	slimBumper: { en: "Slim Bumper", id: "Bumper Tipis" },
	hardShell: { en: "Hard Shell", id: "Cangkang Keras" },
	bumperCorners: { en: "Bumper Corners", id: "Sudut Bumper" },
};

export const patternNames: TextTable<PatternId> = {
	glitterSprinkle: { en: "Glitter Sprinkle", id: "Taburan Glitter" },
	polkaDots: { en: "Polka Dots", id: "Polkadot" },
	stripes: { en: "Stripes", id: "Garis-garis" },
	holoGlitter: { en: "Holo Glitter", id: "Glitter Holo" },
	hearts: { en: "Hearts", id: "Hati" },
	stars: { en: "Stars", id: "Bintang" },
	checkerboard: { en: "Checkerboard", id: "Papan Catur" },
	neonGrid: { en: "Neon Grid", id: "Kisi Neon" },
	marbleSwirl: { en: "Marble Swirl", id: "Pusaran Marmer" },
};

export const stickerNames: TextTable<StickerId> = {
	strawberry: { en: "Strawberry", id: "Stroberi" },
	bubbleTea: { en: "Bubble Tea", id: "Teh Boba" },
	donut: { en: "Donut", id: "Donat" },
	cherry: { en: "Cherry", id: "Ceri" },
	bunny: { en: "Bunny", id: "Kelinci" },
	kitty: { en: "Kitty", id: "Kucing" },
	bear: { en: "Bear", id: "Beruang" },
	rainbow: { en: "Rainbow", id: "Pelangi" },
	cloud: { en: "Cloud", id: "Awan" },
	star: { en: "Star", id: "Bintang" },
	heart: { en: "Heart", id: "Hati" },
	smiley: { en: "Smiley", id: "Senyum" },
	planet: { en: "Planet", id: "Planet" },
	rocket: { en: "Rocket", id: "Roket" },
	alien: { en: "Alien", id: "Alien" },
	moon: { en: "Moon", id: "Bulan" },
	butterfly: { en: "Butterfly", id: "Kupu-kupu" },
	daisy: { en: "Daisy", id: "Bunga Aster" },
	sparkle: { en: "Sparkle", id: "Kilau" },
	lightning: { en: "Lightning", id: "Petir" },
	crown: { en: "Crown", id: "Mahkota" },
	diamond: { en: "Diamond", id: "Berlian" },
	sunglasses: { en: "Sunglasses", id: "Kacamata Hitam" },
	goldStar: { en: "Gold Star", id: "Bintang Emas" },
	unicorn: { en: "Unicorn", id: "Unicorn" },
	launchStar: { en: "Launch Star", id: "Bintang Perdana" },
};
