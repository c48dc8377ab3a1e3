/// <reference path="../../../../node_modules/phaser/types/phaser.d.ts" />

// Phaser's types mention it for Internet Explorer.
type ActiveXObject = never;
